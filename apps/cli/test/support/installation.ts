import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ADMIN_KEY } from '../../../server/test/support/index.ts'
import { project } from './command.ts'

/** A project whose commands carry the admin key of the test servers. `on` gives the command for one of them. */
export function connectedProject(files = {}) {
  const made = project(files, { SKEIN_API_KEY: ADMIN_KEY })
  return {
    ...made,
    on:
      (server) =>
      (...args) =>
        made.skein(...args, '--url', server.origin()),
    /** The text of each file in a folder, by its name. */
    texts: (folder) =>
      Object.fromEntries(
        readdirSync(join(made.folder, folder)).map((name) => [
          name,
          readFileSync(join(made.folder, folder, name), 'utf8'),
        ]),
      ),
  }
}

export const lines = (text) => text.trim().split('\n')
