// This list is the package's public API. After changing it, run `npm run api` to update the report in api/.
export { BUILD_STAMP_FILE, BuildStamp } from './build-stamp.js';
export { CloseCode } from './close-codes.js';
export { ERROR_CODES, type ErrorCode, ToolError } from './errors.js';
export { JSON_LIMITS, type JsonLimits, jsonExcess, outerFields } from './json-limits.js';
export {
  Approvals,
  BridgeMessage,
  CallMeta,
  CallRefused,
  Cancel,
  ClientInfo,
  ExtensionMessage,
  type FileAnswer,
  FileAnswers,
  FileOperation,
  FileRequest,
  FileResult,
  Hello,
  Ping,
  POLICY_CAPABILITY,
  Policy,
  Pong,
  PROTOCOL_VERSION,
  Progress,
  SecretName,
  StepMeta,
  ToolCall,
  ToolResult,
  UPDATE_CAPABILITY,
  Update,
  UpdateAnswer,
  Welcome,
} from './messages.js';
export { PAIRING_FILE, Pairing } from './pairing.js';
export { parseProfileName, UNNAMED_PROFILE } from './profiles.js';
export { ChangeLine, ResultData, TextParts } from './result-data.js';
export { parseSecretSite, secretSiteCovers } from './secret-sites.js';
export { hostOf, isLoopback, parseSiteRule, portOf, ruleCovers } from './sites.js';
export { defineTool, toSchemaFile } from './tools/define.js';
export type { ToolArgs } from './tools/index.js';
export { parseWorkflow, WORKFLOW_LIMITS, Workflow } from './workflow.js';
