import { diff } from '@skein/flow/refactor'
import type { RouterOutputs } from '../../api/trpc.ts'
import { KindIcon } from '../../shared/kinds/kind-icon.tsx'
import { AgentLink } from '../../shared/links/agent-link.tsx'
import { ProblemLinks } from '../../shared/links/problem-links.tsx'
import { ChangeList } from '../../shared/revisions/changes.tsx'
import { comparable } from '../../shared/revisions/comparable.ts'
import { Badge, Button, DialogError, Notice, plural } from '../../ui/index.ts'

export type DeployPreview = RouterOutputs['agents']['previewDeploy']

/** Why these drafts can be neither deployed nor asked for. `changed` are those that have changed since they were shown. */
export function whyNotReady(preview: DeployPreview | undefined, changed: readonly string[]): string | false {
  if (!preview) return 'The draft has not been checked yet'
  return (
    (changed.length > 0 && 'Look at what has changed first') ||
    (!preview.ok && 'Mend the problems first') ||
    (preview.agents.every((each) => each.revision === each.deployed?.revision) &&
      'Nothing has changed since the last deploy')
  )
}

export function ChangedNotice({ changed, accept }: { changed: readonly string[]; accept(): void }) {
  if (changed.length === 0) return null
  return (
    <DialogError>
      <Notice tone="warn" action={<Button onClick={accept}>I have looked</Button>}>
        Someone changed the draft or the release of {changed.join(', ')} while this was open. What is shown has changed
        with it.
      </Notice>
    </DialogError>
  )
}

export function DeployProblems({ preview: { problems } }: { preview: Pick<DeployPreview, 'problems'> }) {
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

type Planned = { agents: readonly { slug: string; revision: number | null }[]; releases: DeployPreview['releases'] }

/** A deploy ends an agent's canary only by promoting it. */
export function StayingCanaries({ agents, releases }: Planned) {
  return agents.map(({ slug, revision }) => {
    const canary = releases[slug]?.canary
    if (!canary || canary.revision === revision) return null
    return (
      <Notice key={slug} tone="warn">
        The canary r{canary.revision} of {slug} keeps its {canary.percent}% of runs until it is withdrawn, so callers
        must fit it too.
      </Notice>
    )
  })
}

export function DeployEffects({ preview }: { preview: DeployPreview }) {
  return (
    <>
      <DeployCallers preview={preview} />
      {preview.agents.map((each) => (
        <DeployChanges key={each.slug} agent={each} named={preview.agents.length > 1} />
      ))}
    </>
  )
}

function DeployChanges({ agent, named }: { agent: DeployPreview['agents'][number]; named: boolean }) {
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

export function DeployCallers({ preview: { callers } }: { preview: Pick<DeployPreview, 'callers'> }) {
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
