import * as z from 'zod';

/** The file in a built bridge or extension that says which build it is. */
export const BUILD_STAMP_FILE = 'build.json';

export const BuildStamp = z.object({
  version: z.literal(1),
  /** A hash of the build's content. */
  id: z.string(),
  /** The SHA-256 of each of its files, by path. */
  files: z.record(z.string(), z.string()),
});
export type BuildStamp = z.infer<typeof BuildStamp>;
