export { Agent, read } from './agent.js';
export { assertKnownCode } from './code.js';
export { createGitea, type Gitea } from './servers/gitea.js';
export { createJupyterLab, type JupyterLab } from './servers/jupyterlab.js';
export { type Request, Shown } from './shown.js';
export { ourSolutions } from './solutions.js';
export {
  createBacklog,
  createIssues,
  exportIssues,
  invoicesPdf,
  openPullRequest,
  readInvoice,
  runCell,
  type Solutions,
  type Task,
} from './tasks.js';
