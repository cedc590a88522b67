import type { Problem } from '@skein/flow'
import { placeOfProblem } from '@skein/flow/wording'
import { errorDataOf } from '../../api/errors.ts'
import { messageOf, Notice, type Tone } from '../../ui/index.ts'
import { AgentLink } from './agent-link.tsx'

type Shown = Pick<Problem, 'message' | 'step' | 'field' | 'place'> & { agent?: string }

const MOST_SHOWN = 20

type Props = { title: string; tone: Tone; problems: readonly Shown[]; linked?: boolean }

/** Problems in any agents, each with a link to its place. */
export function ProblemLinks({ title, tone, problems, linked = true }: Props) {
  const distinct = new Map(problems.map((one) => [[one.agent, one.step, one.field, one.message].join('\n'), one]))
  return (
    <Notice tone={tone} title={title}>
      <ul className="text-ink">
        {[...distinct].slice(0, MOST_SHOWN).map(([key, problem]) => {
          const { agent, step, message } = problem
          const place = [agent, step, placeOfProblem(problem)].filter(Boolean).join(' › ')
          return (
            <li key={key} className="mt-1.5">
              {linked && agent ? (
                <AgentLink slug={agent} step={step} className="font-medium underline underline-offset-2">
                  {place}
                </AgentLink>
              ) : (
                <span className="font-medium">{place}</span>
              )}
              <p className="text-body">{message}</p>
            </li>
          )
        })}
        {distinct.size > MOST_SHOWN && <li className="mt-1.5">and {distinct.size - MOST_SHOWN} more</li>}
      </ul>
    </Notice>
  )
}

/** The server's reason for saying no. */
export function Refusal({ error, title, linked }: { error: unknown; title: string; linked?: boolean }) {
  const problems = errorDataOf(error)?.problems ?? []
  if (problems.length > 0) return <ProblemLinks tone="bad" {...{ title, problems, linked }} />
  return <Notice tone="bad">{messageOf(error)}</Notice>
}
