// The words for settings that several kinds have.
import { DEFAULTS } from '../document/defaults.ts'
import type { HttpSettings } from '../document/http-request.ts'
import type { CommonSettings } from '../document/step-settings.ts'
import { DEFAULT_MAX_ROWS } from '../kinds/sql-call.ts'
import type { commonToolSettings, describedSettings } from '../tools/settings.ts'
import type { WordsFor } from './words.ts'

export const STEP_SETTINGS: WordsFor<CommonSettings> = {
  name: 'Unique in the whole agent. It starts with a letter, and holds letters, digits and `_`.',
  when: 'The step is skipped unless the arm was taken. An arm is written `STEP.ARM`, with no marks.',
  if: 'The step is skipped unless the condition holds.',
  after: 'The names of steps to wait for without reading them. The step runs even if they were skipped.',
  onError: {
    says: 'With `continue`, a failure counts as skipped, takes the arm `STEP.failed`, and can be read as `<<error.STEP.message>>`.',
    default: 'fail',
  },
  retry: {
    says: 'Tries again after a failure.',
    within: {
      attempts: 'The most tries, the first included.',
      backoffMs: { says: 'The first wait, which then doubles.', default: DEFAULTS.backoffMs },
    },
  },
  timeoutMs: 'The working time of each try. Time at an approval or a long wait does not count.',
  forEach: {
    says: 'Runs the step for each `<<item>>` of a list. The result becomes `{ items, errors }`.',
    within: {
      in: 'The list.',
      concurrency: { says: 'How many members work at once.', default: DEFAULTS.loopConcurrency },
      onError: {
        says: 'With `collect`, a failed member leaves `null` in `items`, and `{ index, code, message }` in `errors`.',
        default: 'fail',
      },
    },
  },
  repeat: {
    says: 'Runs the step again until a condition holds. The result becomes `{ items, last, exhausted }`.',
    within: {
      until: 'Tested after each round, which it reads as `<<loop.result>>`.',
      max: 'The most rounds. Reaching it is no failure, and sets `exhausted`.',
      delayMs: 'The wait between rounds.',
    },
  },
  note: 'Free text, shown on the canvas.',
}

export const ASKING_SETTINGS = {
  expiresInMs: 'After this long with no decision, it counts as rejected.',
  notify: {
    says: 'Sends people a link at which they can decide.',
    within: {
      connection: 'A mail or Slack connection.',
      to: 'An address, a Slack member or channel, or a list of them. It takes references.',
    },
  },
}

export const TOOL_SETTINGS: WordsFor<typeof commonToolSettings> = {
  approval: {
    says: 'Holds each call for a person, who may edit its arguments. The model is told of a rejection, and goes on.',
    within: {
      if: 'Asks only if this holds. It may read `<<arg.NAME>>`.',
      message: 'The question.',
      ...ASKING_SETTINGS,
    },
  },
}

export const DESCRIBED_SETTINGS: WordsFor<typeof describedSettings> = {
  name: 'What the model calls: at most 64 ASCII letters, digits and `_`.',
  description: 'Tells the model what the tool does, and when to use it.',
  params: 'The arguments that the model gives.',
}

export const SHARED = {
  agent: 'The slug of the agent.',
  revision: 'Pins one revision, in place of the deployed one.',
  share: 'The keys of the context that the agent gets. It gets none otherwise.',
  connection: 'The name of the connection.',
  operation: 'The name of one of its operations.',
  idempotent: { says: 'The call may be sent again after one that got no answer.', default: false },
  callTimeoutMs: 'How long one call may take.',
  database: 'The name of a PostgreSQL or MySQL connection.',
  maxRows: { says: 'A result with more rows fails. Nothing is cut off.', default: DEFAULT_MAX_ROWS },
  knowledge: 'The name of the collection.',
  passages: { says: 'The most passages.', default: DEFAULTS.searchLimit },
}

export const HTTP_SETTINGS: WordsFor<HttpSettings> = {
  url: 'It begins with `https://`, `http://` or a reference. A reference after the host is percent-encoded.',
  method: { says: 'A request with a body needs one such as POST.', default: 'GET' },
  query: 'Parameters that are added to the URL.',
  headers: 'Headers by name.',
  body: 'An object or a list is sent as JSON, and a text as plain text.',
  form: 'Fields that are sent URL-encoded, in place of `body`.',
  multipart: 'Parts, among them files, in place of `body`.',
  as: 'How the reply is read, if not by its media type. `article` gives `{ title, text }`, and `feed` gives `{ items: [{ id, title, link, date, summary }] }`. An item with no id or guid of its own has its link as `id`, or else a digest of its content.',
  idempotent: SHARED.idempotent,
}
