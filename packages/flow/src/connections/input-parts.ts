// Which of an operation's inputs, of which there may be hundreds, a node and a form put first.
import { type Field, isRequired } from '../document/fields.ts'
import type { Path } from '../json.ts'

/** A request's body holds most of what is asked for, even where all of it is optional. `path` starts within `input`. */
export const isMainInput = (path: Path, field: Field) =>
  isRequired(field) || (path.length === 1 && path[0] === 'body' && field.type === 'object')

const PROSE = /^(text|markdown|body|content|description|message|comment)$/

/** A description does not say which texts are long, so this goes by the name. */
export const isProseInput = (path: Path, field: Field) =>
  field.type === 'string' && !field.enum && PROSE.test(String(path.at(-1)))
