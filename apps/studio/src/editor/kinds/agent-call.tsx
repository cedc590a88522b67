import type { CatalogAgent, Path, Share } from '@skein/flow'
import { useQuery } from '@tanstack/react-query'
import { ArrowUpRight } from 'lucide-react'
import { trpc } from '../../api/trpc.ts'
import { Badge, Button, Checkbox } from '../../ui/index.ts'
import { useOpenAgent } from '../draft/breadcrumbs.tsx'
import { deployedDocument, setDraftOverrides, useCatalog, useDraftOverrides, useSlug } from '../draft/index.ts'
import { ChoiceSetting } from '../form/controls.tsx'
import { listOrNothing, TagsSetting } from '../form/editors/chips-setting.tsx'
import { useForm } from '../form/form.tsx'

type Call = { agent: string; revision?: number }

const FOLLOW = 'deployed'
const NEVER_DEPLOYED = 'It has never been deployed, so checks and test runs use its draft.'

export function OpenAgentButton({ agent }: { agent: string }) {
  const open = useOpenAgent()
  if (!useCatalog().agents.some(({ slug }) => slug === agent)) return null
  return (
    <Button
      variant="ghost"
      size="sm"
      aria-label={`Open ${agent}`}
      onClick={() => open(agent)}
      className="gap-0.5 text-accent"
    >
      Open
      <ArrowUpRight />
    </Button>
  )
}

type Props = {
  path: Path
  call: Call
  /** As a tool an agent may call itself. As a step it may not. */
  allowSelf?: boolean
  /** Other settings that change with the agent. */
  adapt?(agent: string): Record<string, unknown>
}

/** Which agent a step, a tool or a delegation template calls, and which revision of it. */
export function AgentCallSettings({ path, call, allowSelf, adapt }: Props) {
  const form = useForm()
  const self = useSlug()
  const catalog = useCatalog()
  const { agents } = catalog
  const callee = agents.find(({ slug }) => slug === call.agent)
  const options = agents
    .filter(({ slug }) => allowSelf || slug !== self)
    .map((agent) => ({
      value: agent.slug,
      label: deployedDocument(catalog, agent.slug)?.name || agent.slug,
      hint: agent.deployed === null ? 'not deployed' : agent.slug,
    }))
  return (
    <>
      <ChoiceSetting
        label="Agent"
        path={[...path, 'agent']}
        placeholder="Choose an agent…"
        options={options}
        onChange={(agent) => form.assign(path, { agent, revision: undefined, ...adapt?.(agent) })}
      />
      {callee && <RevisionSetting path={[...path, 'revision']} callee={callee} pin={call.revision} />}
    </>
  )
}

function RevisionSetting({ path, callee, pin }: { path: Path; callee: CatalogAgent; pin?: number }) {
  const form = useForm()
  const draftOverrides = useDraftOverrides()
  const { slug, deployed } = callee
  const history = useQuery(trpc.agents.revisions.queryOptions({ slug })).data
  const known: readonly { revision: number; note?: string | null }[] = history ?? callee.revisions
  const usesDraft = draftOverrides.includes(slug)

  const follow = (
    <span className="flex items-center gap-1.5">
      Follow deployed
      {deployed !== null && <Badge tone="ok">r{deployed}</Badge>}
    </span>
  )
  const behind = pin !== undefined && deployed !== null && pin < deployed && (
    <span className="text-warn">
      This pin is behind: r{deployed} is deployed.{' '}
      <button type="button" className="link" onClick={() => form.set(path, deployed)}>
        Pin r{deployed}
      </button>
    </span>
  )
  return (
    <>
      <ChoiceSetting<string | number>
        label="Revision"
        path={path}
        implied={FOLLOW}
        hint={behind || (pin === undefined && deployed === null && NEVER_DEPLOYED)}
        options={[
          { value: FOLLOW, label: follow },
          ...known.map(({ revision, note }) => ({ value: revision, label: `Pin r${revision}`, hint: note })),
        ]}
      />
      {pin === undefined && deployed !== null && usesDraft && (
        <Checkbox
          label="Use its draft in checks and test runs"
          checked={usesDraft}
          onChange={(on) =>
            setDraftOverrides(on ? [...draftOverrides, slug] : draftOverrides.filter((other) => other !== slug))
          }
        />
      )}
    </>
  )
}

export const describeShare = (share: Share | undefined) => (share === 'all' ? 'all' : share?.join(', ') || 'none')

export function ShareSetting({ path, share }: { path: Path; share: Share | undefined }) {
  const form = useForm()
  return (
    <>
      {share !== 'all' && (
        <TagsSetting
          label="Context keys to share"
          path={path}
          placeholder="None"
          hint="A sub-agent sees only the keys of this run's context that are listed here."
          values={share ?? []}
          onChange={(keys) => form.set(path, listOrNothing(keys))}
        />
      )}
      <Checkbox
        label="Share all context"
        checked={share === 'all'}
        onChange={(all) => form.set(path, all ? 'all' : undefined)}
      />
    </>
  )
}
