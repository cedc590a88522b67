import type { ReplyForm } from '@skein/flow'
import type { MediaType } from '../documents/encoding.ts'

const JSON_TYPE = /[/+]json$/
const TEXT_TYPE = /^text\/|^application\/(.+\+)?(x-)?(xml|yaml|toml|javascript|ndjson|jsonl|www-form-urlencoded)$/

/** How a reply of this media type is read, unless the request says otherwise. */
export function announcedForm({ essence }: MediaType): ReplyForm | undefined {
  if (!essence) return undefined
  if (JSON_TYPE.test(essence)) return 'json'
  return TEXT_TYPE.test(essence) ? 'text' : 'file'
}
