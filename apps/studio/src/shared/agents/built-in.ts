// Skein has two agents of its own. They leave runs, but have no draft, page or dataset.

export const ASSISTANT = 'skein.assistant'
const JUDGE = 'evaluation-judge'

export const isBuiltIn = ({ agent, source }: { agent: string; source: string }) =>
  source === 'assistant' || (source === 'evaluation' && agent === JUDGE)

/** What a list calls the agent of a run. */
export const agentLabel = (slug: string) => (slug === ASSISTANT ? 'Assistant' : slug)
