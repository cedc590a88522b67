import { readdirSync } from 'node:fs'

/**
 * A set is a folder with a file for each job: the `description` that the model gets, the `cases` that it never sees, and
 * the rule by which the stand-in `model` answers. The file is named after the agent. `built` holds what a model built.
 */
export function jobsOf(set) {
  const folder = new URL(`${set}/`, import.meta.url)
  const files = readdirSync(folder).filter((file) => file.endsWith('.ts'))
  return Promise.all(files.map(async (file) => ({ agent: file.slice(0, -3), ...(await import(`${folder}${file}`)) })))
}
