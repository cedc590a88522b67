import { cpus } from 'node:os'

export const MACHINE = `Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}`

export const figure = (ms) => Number(ms.toPrecision(ms < 1000 ? 3 : 4)).toLocaleString('en-US')
export const row = (cells) => console.log(`| ${cells.join(' | ')} |`)

export function heading(cells) {
  row(cells)
  row(cells.map(() => '---'))
}

/** Those with a name that the command line holds a part of, or else all. */
export function chosen(list, namesOf) {
  const words = process.argv.slice(2)
  const named = list.filter((item) => [namesOf(item)].flat().some((name) => words.some((word) => name.includes(word))))
  return named.length > 0 ? named : list
}
