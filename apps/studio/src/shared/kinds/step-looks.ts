import { type Catalog, findOperation, isLooping, type Kind, type Step, type StepOf, toText } from '@skein/flow'
import {
  BookOpen,
  Bot,
  Braces,
  Code,
  Database,
  FileText,
  Globe,
  Group,
  type LucideIcon,
  Sparkles,
  Split,
  Table2,
  Timer,
  UserCheck,
  Zap,
} from 'lucide-react'
import { formatLength } from '../../ui/format.ts'
import type { Callee, Chip, Summary, SummaryRow } from './summary.ts'
import { chipOf } from './tool-looks.ts'

/** `color` ends the name of a `--color-kind-` variable in `styles.css`. */
export type Look = { icon: LucideIcon; color: 'agent' | 'llm' | 'data' | 'branch' | 'person' | 'io' | 'memory' }

type StepLook<K extends Kind> = Look & { summarize?(step: StepOf<K>, catalog: Catalog | undefined): Summary }

const row = (label: string, missing: string, detail?: string): SummaryRow =>
  label ? { label, detail } : { label: missing, unset: true }

function revisionOf({ agent, revision }: Callee, catalog: Catalog | undefined): string | undefined {
  if (revision !== undefined) return `pinned r${revision}`
  const entry = catalog?.agents.find(({ slug }) => slug === agent)
  if (entry?.draftOverride) return 'draft'
  return entry?.deployed ? `r${entry.deployed}` : undefined
}

export const STEP_LOOKS: { [K in Kind]: StepLook<K> } = {
  subagent: {
    icon: Bot,
    color: 'agent',
    summarize: ({ agent, revision }, catalog) => ({
      rows: [row(agent, 'Choose an agent', revisionOf({ agent, revision }, catalog))],
      callee: agent ? { agent, revision } : undefined,
    }),
  },
  llm: {
    icon: Sparkles,
    color: 'llm',
    summarize: ({ model, tools = [], delegation }) => ({
      rows: [row(model, 'Choose a model', 'model')],
      chips: [
        ...tools.map(chipOf),
        ...Object.entries(delegation?.templates ?? {}).map(
          ([label, template]): Chip =>
            'agent' in template ? { label, icon: 'subagent', opens: template.agent } : { label, icon: 'llm' },
        ),
      ],
    }),
  },
  group: { icon: Group, color: 'agent' },
  transform: { icon: Braces, color: 'data' },
  branch: { icon: Split, color: 'branch', summarize: () => ({ outputs: [] }) },
  approval: { icon: UserCheck, color: 'person', summarize: () => ({ outputs: ['comment', 'data'] }) },
  action: {
    icon: Zap,
    color: 'io',
    summarize: (step, catalog) => ({
      rows: [row(step.operation, 'Choose an operation', step.connection)],
      outputs: Object.keys(findOperation(catalog?.connections, step)?.result.fields ?? {}).filter(
        (name) => name !== 'headers',
      ),
    }),
  },
  sql: {
    icon: Table2,
    color: 'io',
    summarize: ({ connection, query }) => ({
      rows: [row(connection, 'Choose a database'), row(query.trim().replace(/\s+/g, ' '), 'Write the query')],
    }),
  },
  http: {
    icon: Globe,
    color: 'io',
    summarize: ({ url, method = 'GET' }) => ({
      rows: [row(url.replace(/^https?:\/\/([^/?#]*).*/s, '$1'), 'Enter a URL', method)],
      outputs: ['status', 'body'],
    }),
  },
  code: {
    icon: Code,
    color: 'data',
    summarize: ({ source }) => {
      const lines = source.trimEnd().split('\n').length
      return { rows: [{ label: 'JavaScript', detail: lines === 1 ? '1 line' : `${lines} lines` }] }
    },
  },
  document: { icon: FileText, color: 'memory' },
  state: {
    icon: Database,
    color: 'memory',
    summarize: ({ op, key, keep }) => ({
      rows: [row(toText(key), 'Enter a key', op), ...(keep ? [{ label: 'keep', detail: 'on success' }] : [])],
    }),
  },
  search: {
    icon: BookOpen,
    color: 'memory',
    summarize: ({ knowledge }) => ({ rows: [row(knowledge, 'Choose a collection')] }),
  },
  wait: {
    icon: Timer,
    color: 'branch',
    summarize: ({ event, forMs, until }) => {
      const length = typeof forMs === 'string' || forMs === undefined ? forMs : formatLength(Number(forMs))
      return {
        rows: [
          ...(event === undefined ? [] : [row(event, 'Enter an event key', 'event')]),
          ...(length === undefined ? [] : [row(length, 'Enter a length', event === undefined ? 'length' : 'at most')]),
          ...(until === undefined ? [] : [row(until, 'Enter a time', 'until')]),
        ],
        outputs: event === undefined ? [] : ['data'],
      }
    },
  },
}

export function summaryOf(step: Step, catalog: Catalog | undefined): Summary {
  const summary = (STEP_LOOKS[step.kind] as StepLook<Kind>).summarize?.(step, catalog) ?? {}
  // A loop's result has fields of its own.
  return isLooping(step) ? { ...summary, outputs: undefined } : summary
}
