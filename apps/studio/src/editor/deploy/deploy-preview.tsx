import { diff } from '@skein/flow/refactor'
import type { RouterOutputs } from '../../api/trpc.ts'
import { KindIcon } from '../../shared/kinds/kind-icon.tsx'
import { AgentLink } from '../../shared/links/agent-link.tsx'
import { ProblemLinks } from '../../shared/links/problem-links.tsx'
import { ChangeList } from '../../shared/revisions/changes.tsx'
import { comparable } from '../../shared/revisions/comparable.ts'
import { Badge, plural } from '../../ui/index.ts'

export type DeployPreview = RouterOutputs['agents']['previewDeploy']

export function DeployProblems({ preview: { problems } }: { preview: DeployPreview }) {
  const groups = [
    {
      tone: 'bad',
      title: 'Mend these first',
      problems: problems.filter((one) => one.severity === 'error' && one.code !== 'breaks-caller'),
    },
    {
      tone: 'bad',
      title: 'This would break live callers',
      problems: problems.filter(({ code }) => code === 'breaks-caller'),
    },
    { tone: 'warn', title: 'Warnings', problems: problems.filter(({ severity }) => severity === 'warning') },
  ] as const
  return groups.map((group) => group.problems.length > 0 && <ProblemLinks key={group.title} {...group} />)
}

export function DeployChanges({ agent, named }: { agent: DeployPreview['agents'][number]; named: boolean }) {
  const document = comparable(agent.document)
  const before = agent.deployed ? comparable(agent.deployed.document) : undefined
  const changes = diff(before, document)
  const subject = named ? ` in ${agent.slug}` : ''
  const none = agent.isNew ? 'Only the layout has changed.' : 'The draft is the same as the deployed revision.'
  return (
    <section className="flex flex-col gap-1.5">
      <h3 className="font-medium">
        {agent.deployed ? `Changes${subject} since r${agent.deployed.revision}` : `What is new${subject}`}
      </h3>
      {changes.length > 0 ? (
        <ChangeList changes={changes} before={before} after={document} />
      ) : (
        <p className="text-soft">{none}</p>
      )}
    </section>
  )
}

export function DeployCallers({ preview: { callers } }: { preview: DeployPreview }) {
  const distinct = new Map(callers.map((call) => [[call.slug, call.revision, call.step, call.calls].join('/'), call]))
  const count = new Set(callers.map(({ slug }) => slug)).size
  return (
    <section className="flex flex-col gap-1.5">
      <h3 className="font-medium">{count > 0 ? `Reaches ${plural(count, 'caller')}` : 'Callers'}</h3>
      {count === 0 ? (
        <p className="text-soft">This reaches no other live agent.</p>
      ) : (
        <ul aria-label="Callers" className="divide-y rounded-lg border">
          {[...distinct].map(([key, { slug, revision, step, calls, broken }]) => (
            <li key={key} className="flex h-9 items-center gap-2 px-3">
              <KindIcon kind="subagent" />
              <AgentLink slug={slug} step={step} className="whitespace-nowrap font-medium hover:underline" />
              <span className="grow truncate text-soft">
                r{revision} calls {calls} in its step {step}
              </span>
              {broken ? <Badge tone="bad">Would break</Badge> : <Badge tone="ok">Still fits</Badge>}
            </li>
          ))}
        </ul>
      )}
    </section>
  )
}
