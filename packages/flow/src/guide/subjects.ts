// The parts of the format that belong to no one kind.
import type * as z from 'zod'
import { type AgentDocument, agentSchema } from '../document/agent.ts'
import type { Operator } from '../document/conditions.ts'
import { fieldSchema } from '../document/fields.ts'
import { commonSettings } from '../document/step-settings.ts'
import { oneOf } from '../filters/shapes.ts'
import { FILTERS, signatureOf } from '../filters/table.ts'
import type { Root } from '../references/parse.ts'
import { commonToolSettings } from '../tools/settings.ts'
import { describeSettings, type Setting } from './settings.ts'
import { STEP_SETTINGS, TOOL_SETTINGS } from './shared-settings.ts'
import type { Explanation, WordsFor } from './words.ts'

export type Subject = Explanation & {
  settings?: Setting[]
  /** Such as each operator, with what it means. */
  terms?: [term: string, says: string][]
}

const DOCUMENT: WordsFor<AgentDocument> = {
  format: 'The version of the format.',
  slug: 'The agent’s id: at most 60 lower-case letters, digits and `-`.',
  name: 'What people see.',
  description: 'What it does. A model that has it as a tool reads this.',
  inputs: 'What a run is given.',
  outputs: 'What a run gives back: each name with its value, usually one reference. Their types are inferred.',
  limits: {
    says: 'They bind the run and every run below it.',
    within: {
      timeoutMs: 'Its working time.',
      maxCostUsd: 'What its model calls may cost.',
      allowedHosts: 'The only hosts that it may reach.',
    },
  },
  originalNames: 'Written by a rename. Leave it as it is.',
  layout: {
    says: 'Where the canvas draws each step. It has no effect on a run, and may be left out.',
    within: { x: 'From the left.', y: 'From the top.' },
  },
  steps: 'Their order has no effect on a run.',
}

const FIELD = {
  type: 'A `file` is `{ id, name, mediaType, size }`.',
  description: 'Shown in forms, and given to models.',
  required: { says: 'An optional field that is left out is `null`.', default: true },
  default: 'Its value when it is left out, which makes it optional.',
  enum: 'The values that are allowed.',
  items: 'The type of an array’s members.',
  fields:
    'The fields of an object. Keys that are not declared are dropped. Without `fields`, an object keeps all its keys.',
}

const OPERATORS: Record<Operator, string> = {
  eq: 'The two are deeply equal.',
  ne: 'They are not.',
  gt: 'Left is greater. It orders two numbers, or two texts such as ISO dates.',
  gte: 'Left is greater or equal.',
  lt: 'Left is less.',
  lte: 'Left is less or equal.',
  contains: 'The text on the left holds the text on the right, or the list on the left holds that member.',
  in: 'The same with the sides swapped.',
  empty: 'Left is `null`, `""`, `[]` or `{}`. It takes no `right`.',
  notEmpty: 'It is none of those.',
}

const ROOTS: Record<Root, [string, string]> = {
  input: ['input.NAME', 'An input of the agent.'],
  step: [
    'step.NAME.FIELD',
    'A step’s result or a part of it: `rows[0].id`, `headers["content-type"]`, or `items[*].id` for a list of each member’s `id`.',
  ],
  item: ['item', 'The member, in a step or a group with `forEach`.'],
  index: ['index', 'The place of the member or the round, from 0.'],
  loop: ['loop.previous', 'In a `repeat`, the round before, or `null`. In its `until`, `loop.result` is this round.'],
  error: ['error.NAME.message', 'Also `code`, `status` and `body`: why a step with `onError: continue` failed.'],
  run: ['run.startedAt', 'The time, in ISO 8601. Also `run.id` and `run.sessionId`.'],
  arg: ['arg.NAME', 'In a tool, an argument from the model.'],
  var: ['var.NAME', 'A variable of the organization.'],
  secret: ['secret.NAME', 'A secret of the organization, only in a request or a call to a connection.'],
  context: ['context.KEY', 'A value that came with the run, such as an end user’s id. It is treated as a secret is.'],
}

const stepSettings = describeSettings([commonSettings], STEP_SETTINGS, 'step')
const stepSettingsNamed = (...names: (keyof typeof commonSettings)[]) =>
  stepSettings.filter(({ name }) => names.some((one) => one === name))

export const SUBJECTS = {
  agent: {
    settings: describeSettings([agentSchema.shape], DOCUMENT, 'agent'),
    rules: [
      'There are no edges, and no start or end step. Edges follow from references, `when` and `after`.',
      'Schedules, webhooks and other triggers are not part of the document. A person adds them in the studio.',
      'In YAML, put single quotes around a value that holds `: ` or ` #` or begins with `{{`, and within `{ }` or `[ ]` around one that holds a comma, a bracket or a brace. Write longer text, code and SQL as a `|` block.',
      'Quote a text that YAML would read as a number, such as `"007"`.',
    ],
    examples: [
      `format: 1
slug: support-router
description: Sorts a message, and answers it or hands it to a person.
inputs:
  message: { type: string }
steps:
  - name: classify
    kind: llm
    model: fast
    system: Sort the customer's message.
    prompt: <<input.message>>
    output:
      category: { type: string, enum: [billing, other] }
  - name: route
    kind: branch
    arms:
      - name: billing
        if: { left: <<step.classify.category>>, op: eq, right: billing }
  - name: answer
    kind: llm
    when: route.billing
    model: fast
    prompt: |
      Answer this question about a bill: <<input.message>>
  - name: hand_over
    kind: transform
    when: route.otherwise
    value: { text: Someone will write to you. }
outputs:
  category: <<step.classify.category>>
  reply: <<step.answer.output ?? step.hand_over.text>>`,
    ],
  },

  fields: {
    settings: describeSettings([(fieldSchema as z.ZodType as z.ZodLazy<z.ZodObject>).unwrap().shape], FIELD, 'field'),
    rules: [
      '`inputs`, a step’s `output`, a tool’s `params` and `columns` each map names to fields.',
      'This is not JSON Schema: there is no `type: object` around the map, no `properties`, and no list of required names.',
    ],
    examples: [
      `format: 1
slug: order-intake
inputs:
  priority: { type: string, enum: [low, high], default: low }
  note: { type: string, required: false }
  lines:
    type: array
    items:
      type: object
      fields:
        sku: { type: string }
        quantity: { type: integer }
outputs:
  skus: <<input.lines[*].sku>>
  note: <<input.note ?? "none">>`,
    ],
  },

  references: {
    terms: Object.values(ROOTS),
    rules: [
      'A reference stands within `<<` and `>>`, and begins with one of these roots. Other marks and other roots are plain text. `{{` and `}}` work too, in quotes. A backslash before a reference makes it text.',
      'A value that is one reference keeps its type. Within other text, `null` is nothing, and a list or an object is JSON.',
      '`a ?? b ?? "none"` is the first that has a value, and the last may be any JSON. `0`, `false` and `""` are values. `null`, a skipped step and a path that is not there are not.',
      'With no alternative, a skipped step skips its reader, and a path that is not there fails it.',
      'There are no operators, calls or loops within the marks. Use filters, a condition or a `code` step.',
    ],
    examples: [
      `format: 1
slug: greeting
inputs:
  name: { type: string, required: false }
  tags: { type: array, items: { type: string } }
outputs:
  text: Hello <<input.name ?? "there">>, you have <<input.tags | count>> tags.
  first: <<input.tags[0] ?? null>>
  both: { name: <<input.name>>, tags: <<input.tags>> }`,
    ],
  },

  filters: {
    terms: Object.entries(FILTERS).map(([name, { on, summary }]) => [
      signatureOf(name),
      `Of ${on ? oneOf(on) : 'anything'}. ${summary}.`,
    ]),
    rules: [
      'Filters stand within the marks, after all the alternatives, and work from left to right. `null` passes through them.',
      'An argument is JSON, so text needs double quotes, or it is a reference without marks.',
      '`where` tests only equality. For another test use a `code` step, or an `if` within a group that loops.',
      'Arithmetic is decimal, and has no precedence: `a | plus(b) | times(c)` is (a + b) × c.',
      '`date` takes patterns such as `yyyy-MM-dd HH:mm`, and `shift` takes units from `"milliseconds"` to `"years"`.',
    ],
    examples: [
      `format: 1
slug: scores
inputs:
  rows:
    type: array
    items: { type: object, fields: { name: { type: string }, score: { type: number } } }
outputs:
  best: <<input.rows | sort("score") | reverse | take(3) | pluck("name") | join(", ")>>
  mean: <<input.rows | pluck("score") | sum | over(input.rows | count) | round(1)>>
  due: <<run.startedAt | shift(30, "days") | date("yyyy-MM-dd")>>`,
    ],
  },

  conditions: {
    terms: Object.entries(OPERATORS),
    rules: [
      'A condition is `{ left, op, right }`, `{ all: [conditions] }`, `{ any: [conditions] }` or `{ not: condition }`, and never a text. It stands in `if`, in a branch’s arms and in `until`.',
      'Nothing is converted: `5` is not `"5"`. Test a boolean with `op: eq, right: true`. Case matters, so compare `<<input.text | lower>>` to ignore it.',
      'A step is skipped if any part of its condition reads a skipped step. Give that part a fallback with `??`.',
      'A condition is no value. To output one, give it to a `transform` with a fixed value, and read that with a fallback.',
    ],
    examples: [
      `format: 1
slug: urgency
inputs:
  text: { type: string }
  amount: { type: number }
steps:
  - name: urgent
    kind: transform
    if:
      any:
        - { left: <<input.text | lower>>, op: contains, right: urgent }
        - { left: <<input.amount>>, op: gte, right: 1000 }
    value: { is: true }
outputs:
  isUrgent: <<step.urgent.is ?? false>>`,
    ],
  },

  steps: {
    settings: stepSettings,
    rules: [
      'A step starts once every step that it names has ended, and runs whether or not anything reads it. Steps that name nothing of each other run at once.',
      'A step is skipped if its `when` or `if` does not hold, or if it reads a skipped step with no alternative. So skipping runs down a path until a `??` ends it.',
      '`after` only orders. To run a step only if another one ran, read that step, or give both the same `when`.',
      'An output that reads a skipped step is `null`. There is no step that ends a run early.',
    ],
    examples: [
      `format: 1
slug: store-then-tell
inputs:
  email: { type: string }
steps:
  - name: store
    kind: sql
    connection: shop
    query: insert into signups (email) values (<<input.email>>)
  - name: tell
    kind: action
    after: [store]
    connection: mail
    operation: send
    input: { to: <<input.email>>, subject: Welcome, text: You are signed up. }`,
    ],
  },

  loops: {
    settings: stepSettingsNamed('forEach', 'repeat'),
    rules: [
      'A loop is a setting of a step, and not a kind. Steps never form a ring.',
      '`items` holds each result in order, so read `<<step.NAME.items[*].FIELD>>`. After a `repeat`, read `<<step.NAME.last.FIELD>>`.',
      'A step has at most one loop, and a kind with arms has none. To loop over those or over several steps, or to nest loops, put them in a `group` that loops.',
      'A step’s `if` is tested once, before its loop, and cannot read `item`. To test each member, put the `if` on a step within a group that loops.',
      '`until` does not name its own step: it reads `<<loop.result.FIELD>>`, which for a group are its outputs.',
      'To read an API page by page, `repeat` its step with the cursor `<<loop.previous.body.next>>`. That is `null` in the first round, and an optional input of an action is then left out. Test `exhausted` to know whether `max` cut the list short.',
    ],
    examples: [
      `format: 1
slug: translate-all
inputs:
  texts: { type: array, items: { type: string } }
steps:
  - name: translate
    kind: llm
    forEach: { in: <<input.texts>> }
    model: fast
    prompt: Translate into French <<item>>
outputs:
  texts: <<step.translate.items[*].output>>`,
      `format: 1
slug: polish
inputs:
  topic: { type: string }
steps:
  - name: improve
    kind: group
    repeat:
      max: 3
      until: { left: <<loop.result.isGood>>, op: eq, right: true }
    steps:
      - name: write
        kind: llm
        model: fast
        prompt: Write about <<input.topic>>. <<loop.previous.advice ?? "">>
      - name: judge
        kind: llm
        model: fast
        prompt: Judge <<step.write.output>>
        output: { isGood: { type: boolean }, advice: { type: string } }
    outputs:
      text: <<step.write.output>>
      isGood: <<step.judge.isGood>>
      advice: <<step.judge.advice>>
outputs:
  text: <<step.improve.last.text>>
  rounds: <<step.improve.items | count>>
  gaveUp: <<step.improve.exhausted>>`,
    ],
  },

  errors: {
    settings: stepSettingsNamed('onError', 'retry', 'timeoutMs'),
    rules: [
      'A step that fails ends the run, unless it or a group around it has `onError: continue`.',
      '`retry` tries again after any failure, except one of a call that may have had its effect, such as a POST with no answer, unless that is `idempotent`.',
      'There is no arm for success. A step that reads the result runs only after one, and a step that reads `error.NAME` only after a failure.',
      'In a loop, `retry` and `timeoutMs` apply to each member. To go on past a failed member, give `forEach` its own `onError: collect`.',
      'An HTTP status from 400 fails an `http` or `action` step. `<<error.NAME.status>>` is that status, or `null` if no answer came, and `<<error.NAME.body>>` the reply.',
      'To fail a run on purpose, give a `code` step an `if` or a `when`, and `source: throw new Error("why")`.',
    ],
    examples: [
      `format: 1
slug: price
inputs:
  sku: { type: string }
steps:
  - name: live
    kind: http
    url: https://shop.example.com/prices/<<input.sku>>
    retry: { attempts: 3 }
    onError: continue
  - name: fallback
    kind: transform
    when: live.failed
    value: { price: 0, problem: <<error.live.message>> }
outputs:
  price: <<step.live.body.price ?? step.fallback.price>>
  problem: <<step.fallback.problem ?? null>>`,
    ],
  },

  tools: {
    settings: describeSettings([commonToolSettings], TOOL_SETTINGS, 'tool'),
    rules: [
      'Tools stand in the `tools` of an `llm` step, each with a `kind`. The model chooses whether to call them, so use a step for what must always happen.',
      'A tool that fails does not fail the step: the model reads the error and goes on.',
      'Other steps cannot read a tool’s result. Give the `llm` step an `output` for what they need.',
    ],
    examples: [
      `format: 1
slug: help-desk
inputs:
  question: { type: string }
steps:
  - name: assist
    kind: llm
    model: fast
    system: Answer from the handbook, and cancel an order if you are asked to.
    prompt: <<input.question>>
    history: { turns: 10 }
    tools:
      - { kind: knowledge, knowledge: handbook }
      - kind: http
        name: cancel_order
        description: Cancel an order.
        params: { id: { type: string } }
        method: DELETE
        url: https://shop.example.com/orders/<<arg.id>>
        approval: true
      - kind: http
        name: refund
        description: Refund an order.
        params:
          body: { type: object, fields: { amount: { type: number } } }
        method: POST
        url: https://shop.example.com/refunds
        body: <<arg.body>>
        approval:
          if: { left: <<arg.body.amount>>, op: gt, right: 50 }
          message: Refund <<arg.body.amount>>?
outputs:
  answer: <<step.assist.output>>`,
    ],
  },

  secrets: {
    rules: [
      'Never write a key or a password into a document. A person stores it as a secret, or in a connection.',
      '`<<secret.NAME>>` and `<<context.KEY>>` may stand in an `http` step or tool, in the input of an action and in an SQL statement. They take no filter, and never go to a prompt, to code or to an output. A mail or a Slack message holds no secret.',
      'The request’s host must be written out, come from a variable or a secret, or be held by `limits.allowedHosts`.',
      '`<<var.NAME>>` is not hidden, and may stand wherever a reference does.',
    ],
    examples: [
      `format: 1
slug: my-orders
steps:
  - name: list
    kind: http
    url: <<var.SHOP_URL>>/orders
    query: { customer: <<context.customer>> }
    headers: { authorization: Bearer <<secret.SHOP_TOKEN>> }
outputs:
  orders: <<step.list.body>>`,
    ],
  },
} satisfies Record<string, Subject>

export type SubjectName = keyof typeof SUBJECTS
