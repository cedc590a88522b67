// The assistant is an agent like any other, so its work has a trace, a cost and a budget, and outlasts a restart.
import { type AgentDocument, BOOLEAN, NUMBER, type Operation, objectOf, STRING } from '@skein/flow'

/** No agent can have this slug, so no list, figure or dataset of an agent takes the assistant's runs for its own. */
export const ASSISTANT_SLUG = 'skein.assistant'
/** The name of the MCP server and of the connection that its ports answer for. */
export const BUILDER = 'builder'
export const MEASURE_STEP = 'measure'

export const MOST_ROUNDS = 3
export const MOST_MODEL_CALLS_A_ROUND = 25

/** What its own steps call. The model is offered neither. */
export const OPERATIONS = {
  check_copy: {
    name: 'check_copy',
    summary: 'Compile the copy, and say how it stands for the next round',
    input: { answer: { type: 'string' } },
    result: objectOf({ errors: NUMBER, report: STRING, isWorthMeasuring: BOOLEAN }),
    effect: 'none',
  },
  measure_proposal: {
    name: 'measure_proposal',
    summary: 'Evaluate the draft and the copy on the same cases',
    input: {},
    result: objectOf({}),
    effect: 'none',
  },
} satisfies Record<string, Operation>

/** A call fails when the server stops under it, and is made again by the run's next owner. */
const retry = { attempts: 3 }

/** Every text comes as an input, in which `<<…>>` is never read as a reference. */
export const assistantDocument = (model: string): AgentDocument => ({
  format: 1,
  slug: ASSISTANT_SLUG,
  name: 'Assistant',
  inputs: {
    request: { type: 'string' },
    background: { type: 'string' },
    draft: { type: 'string' },
    instructions: { type: 'string' },
  },
  steps: [
    {
      name: 'work',
      kind: 'group',
      repeat: { until: { left: '<<loop.result.errors>>', op: 'eq', right: 0 }, max: MOST_ROUNDS },
      steps: [
        {
          name: 'build',
          kind: 'llm',
          model,
          system: '<<input.instructions>>',
          prompt:
            '<<input.background>><<loop.previous.report ?? input.draft>>\n\n# What the person asks\n<<input.request>>',
          tools: [{ kind: 'mcp', server: BUILDER }],
          maxIterations: MOST_MODEL_CALLS_A_ROUND,
        },
        {
          name: 'check',
          kind: 'action',
          connection: BUILDER,
          operation: OPERATIONS.check_copy.name,
          input: { answer: '<<step.build.output>>' },
          retry,
        },
      ],
      outputs: {
        answer: '<<step.build.output>>',
        errors: '<<step.check.errors>>',
        report: '<<step.check.report>>',
        isWorthMeasuring: '<<step.check.isWorthMeasuring>>',
      },
    },
    {
      name: MEASURE_STEP,
      kind: 'action',
      if: { left: '<<step.work.last.isWorthMeasuring>>', op: 'eq', right: true },
      connection: BUILDER,
      operation: OPERATIONS.measure_proposal.name,
      retry,
    },
  ],
  outputs: { answer: '<<step.work.last.answer>>' },
})
