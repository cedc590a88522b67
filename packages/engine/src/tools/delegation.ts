import {
  type AgentDocument,
  conform,
  DEFAULTS,
  DELEGATION_TOOLS,
  type Delegation,
  didYouMean,
  type Fields,
  fieldsToJsonSchema,
  isEqual,
  type Json,
  mapValues,
  own,
  taskInputOf,
} from '@skein/flow'
import type { Failure } from '../journal/events.ts'
import { CallError } from '../ports.ts'
import { callAgent, findAgent, type NestedRunRequest } from '../run/agent.ts'
import type { StepContext } from '../run/step-context.ts'
import { failIfCallUnanswered, hasUnansweredCall } from '../work/failure.ts'
import { perform, type Work } from '../work/perform.ts'
import type { Runtime } from '../work/runtime.ts'
import { type Permit, Semaphore } from '../work/semaphore.ts'
import { withTimeout } from '../work/timeout.ts'
import { resultForModel } from './agent.ts'
import { warnOfFailure } from './call.ts'
import type { Callable } from './tool.ts'

const MAX_TASKS = 100

const TASK_FIELDS: Fields = {
  task: { type: 'string', description: 'The whole task. The sub-agent sees nothing else.' },
  template: { type: 'string', required: false },
  model: { type: 'string', required: false },
  instructions: { type: 'string', required: false, description: 'With model: the system prompt of the sub-agent' },
}

const refuse = (message: string) => new CallError('invalid-input', message)
const failed = ({ message }: Failure) => ({ success: false, error: message })

/** A sub-agent made of a model and instructions. Both texts come in as inputs, so neither is read as a template. */
export function adHocAgent(slug: string, model: string): AgentDocument {
  return {
    format: 1,
    slug,
    inputs: { instructions: { type: 'string' }, task: { type: 'string' } },
    steps: [{ name: 'answer', kind: 'llm', model, system: '<<input.instructions>>', prompt: '<<input.task>>' }],
    outputs: { answer: '<<step.answer.output>>' },
  }
}

function callFor(given: Json, { templates = {}, inlineModels = [] }: Delegation, runtime: Runtime): NestedRunRequest {
  const { value, misfits } = conform(given, TASK_FIELDS, { unknownKeys: 'drop' })
  if (misfits[0]) throw refuse(misfits[0].message)
  const { task = '', template: name, model, instructions } = value
  if (!name) {
    if (typeof model !== 'string') throw refuse('A task needs a template, or a model and instructions')
    if (!inlineModels.includes(model))
      throw refuse(`The model ${model} is not offered.${didYouMean(model, inlineModels)}`)
    return { agent: { document: adHocAgent('ad-hoc', model) }, input: { instructions: instructions ?? '', task } }
  }
  const template = own(templates, String(name))
  if (!template) throw refuse(`There is no template ${name}.${didYouMean(String(name), Object.keys(templates))}`)
  if ('model' in template) {
    return {
      agent: { document: adHocAgent(String(name), template.model) },
      input: { instructions: template.instructions, task },
    }
  }
  const agent = findAgent(runtime, template)
  return { agent, input: { [taskInputOf(agent.document.inputs ?? {}) ?? 'task']: task } }
}

/** What the model is offered: only the templates and models that it may use. */
function describeChoices(
  { templates = {}, inlineModels = [] }: Delegation,
  runtime: Runtime,
): { fields: Fields; text: string } {
  const lines = Object.entries(templates).map(([name, template]) => {
    const about =
      'agent' in template
        ? runtime.request.agents(template.agent, template.revision)?.document.description
        : template.instructions
    return `- ${name}: ${(template.description ?? about ?? '').slice(0, 300)}`
  })
  const { task, template, model, instructions } = TASK_FIELDS
  const fields = {
    task,
    ...(lines.length > 0 && { template: { ...template, enum: Object.keys(templates) } }),
    ...(inlineModels.length > 0 && { model: { ...model, enum: inlineModels }, instructions }),
  } as Fields
  const ofTemplates = lines.length > 0 ? `\nTemplates:\n${lines.join('\n')}` : ''
  const ofModels =
    inlineModels.length > 0
      ? `\nIn place of a template, give instructions and a model: ${inlineModels.join(', ')}.`
      : ''
  return { fields, text: ofTemplates + ofModels }
}

function withInstructionsFilled(written: Delegation, { values }: StepContext): Delegation {
  const templates = mapValues(written.templates ?? {}, (template, name) =>
    'model' in template
      ? { ...template, instructions: values.text(['delegation', 'templates', name, 'instructions']) }
      : template,
  )
  return { ...written, templates }
}

export function delegationTools(written: Delegation, step: StepContext): Callable[] {
  const { runtime } = step.unit
  const delegation = withInstructionsFilled(written, step)
  const semaphore = new Semaphore(delegation.maxConcurrency ?? DEFAULTS.delegationConcurrency)
  const { fields, text } = describeChoices(delegation, runtime)

  async function runTask(given: Json, permit: Permit, { unit, frame }: StepContext): Promise<string> {
    permit.follow(unit)
    const call = { ...callFor(given, delegation, runtime), share: delegation.share, fresh: true }
    const timeoutMs = delegation.timeoutMs ?? DEFAULTS.delegationTimeoutMs
    return resultForModel(await withTimeout(unit, timeoutMs, 'The task', () => callAgent(unit, frame, call)))
  }

  const one: Callable['call'] = async (task, context) => ({
    success: true,
    result: await runTask(task, await semaphore.permit(), context),
  })

  const many: Callable['call'] = async ({ tasks }, context) => {
    if (!Array.isArray(tasks)) throw refuse('tasks must be a list')
    if (tasks.length > MAX_TASKS) throw refuse(`tasks may hold at most ${MAX_TASKS}, not ${tasks.length}`)
    const results = await Promise.all(
      tasks.map(async (task, index) => {
        const permit = await semaphore.permit()
        const work: Work = {
          type: 'item',
          name: `[${index}]`,
          input: task,
          catches: (failure, span) => failure.isCatchableAt(context.frame.depth) && !hasUnansweredCall(span),
          replay: (_source, sourceInput) => (isEqual(sourceInput, task) ? 'descend' : 'fresh'),
        }
        const span = await perform(context.unit, work, (unit) => runTask(task, permit, { ...context, unit })).finally(
          () => permit.release(),
        )
        failIfCallUnanswered(span)
        if (span.error) warnOfFailure(context.unit, `The task ${work.name}`, span.error)
        return span.error ? failed(span.error) : { success: true, result: await context.unit.read(span.output) }
      }),
    )
    const succeeded = results.filter(({ success }) => success).length
    return { total: results.length, succeeded, failed: results.length - succeeded, results }
  }

  const spec = (name: string, description: string, params: Fields) => ({
    name,
    description: description + text,
    parameters: fieldsToJsonSchema(params),
  })
  const tasks: Fields = { tasks: { type: 'array', items: { type: 'object', fields } } }
  return [
    {
      spec: spec(DELEGATION_TOOLS.one, 'Hand one task to a sub-agent, and get its result.', fields),
      holdsRuns: true,
      resultOfFailure: failed,
      call: one,
    },
    {
      spec: spec(DELEGATION_TOOLS.many, `Hand up to ${MAX_TASKS} tasks to sub-agents that work at once.`, tasks),
      holdsRuns: true,
      call: many,
    },
  ]
}
