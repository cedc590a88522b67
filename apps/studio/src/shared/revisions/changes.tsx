import {
  type AgentDocument,
  allSteps,
  documentToYaml,
  ENTRY,
  EXIT,
  formatPath,
  isObject,
  type Json,
  stringifyJson,
} from '@skein/flow'
import type { FieldChange, NodeDiff } from '@skein/flow/refactor'
import { describePath, settingInWords } from '@skein/flow/wording'
import { diffWordsWithSpace } from 'diff'
import { Settings2 } from 'lucide-react'
import { Badge } from '../../ui/index.ts'
import { KindIcon } from '../kinds/kind-icon.tsx'

const TYPES = {
  added: <Badge tone="ok">Added</Badge>,
  removed: <Badge tone="bad">Removed</Badge>,
  changed: <Badge tone="warn">Changed</Badge>,
  moved: <Badge tone="warn">Moved</Badge>,
}

/** For `GraphView`. */
export const marksOf = (changes: readonly NodeDiff[]) =>
  Object.fromEntries(changes.flatMap(({ node, type }) => (node === null ? [] : [[node, type] as const])))

/** Where a step stands, or how it came there. */
function placeOf({ group, move }: Pick<NodeDiff, 'group' | 'move'>): string | undefined {
  if (!move) return group && `in ${group}`
  if (move.from === null) return `into ${move.to}`
  return move.to === null ? `out of ${move.from}` : `from ${move.from} to ${move.to}`
}

function inWords(node: string | null, field: FieldChange): FieldChange {
  if (node === null || node === ENTRY || node === EXIT) return field
  const { path, before, after } = field
  return { path, before: settingInWords(path, before) ?? before, after: settingInWords(path, after) ?? after }
}

type Props = { changes: readonly NodeDiff[]; before: AgentDocument | undefined; after: AgentDocument }

/** What differs, field by field. With nothing `before`, all of it is new. */
export function ChangeList({ changes, before, after }: Props) {
  const steps = [...allSteps(after), ...allSteps(before ?? {})]
  function headingOf(node: string | null) {
    if (node === null) return [<Settings2 key="icon" className="mx-0.75 text-soft" />, 'Settings']
    if (node === ENTRY) return [<KindIcon key="icon" kind="entry" />, 'Entry']
    if (node === EXIT) return [<KindIcon key="icon" kind="exit" />, 'Exit']
    return [<KindIcon key="icon" kind={steps.find(({ name }) => name === node)?.kind ?? 'step'} />, node]
  }
  function labelOf(node: string | null, { path }: FieldChange) {
    const within = node === ENTRY ? ['inputs'] : node === EXIT ? ['outputs'] : []
    return describePath(
      [...within, ...path],
      steps.find(({ name }) => name === node),
    )
  }
  return (
    <ul aria-label="Changes" className="divide-y rounded-lg border bg-panel">
      {changes.map(({ node, type, fields, ...place }) => (
        <li key={node ?? ''} className="px-3 py-2.5">
          <p className="flex items-center gap-2 font-medium">
            {headingOf(node)}
            {TYPES[before ? type : 'added']}
            {place.move && type !== 'moved' && TYPES.moved}
            <span className="truncate font-normal text-soft empty:hidden">{placeOf(place)}</span>
          </p>
          <dl className="mt-1.5 ml-7 grid md:grid-cols-[9rem_minmax(0,1fr)] gap-x-3 gap-y-1 font-mono text-xs leading-relaxed empty:hidden [font-variant-ligatures:none]">
            {fields.map((field) => (
              <div key={formatPath(field.path)} className="wrap-anywhere contents">
                <dt className="font-sans text-soft">{labelOf(node, field)}</dt>
                <dd className="whitespace-pre-wrap">
                  <FieldDifference {...inWords(node, field)} />
                </dd>
              </div>
            ))}
          </dl>
        </li>
      ))}
    </ul>
  )
}

const Removed = ({ text }: { text: string }) => <del className="rounded-sm bg-bad-tint px-0.5 text-bad">{text}</del>
const Added = ({ text }: { text: string }) => (
  <ins className="rounded-sm bg-ok-tint px-0.5 text-ok no-underline">{text}</ins>
)

const textOf = (value: Json) => (typeof value === 'string' && value ? value : documentToYaml(value).trimEnd())

/** Shorter values read better whole than word by word. */
const LONG_TEXT = 60

function FieldDifference({ before, after }: FieldChange) {
  if (before === undefined) return <Added text={textOf(after ?? null)} />
  if (after === undefined) return <Removed text={textOf(before)} />
  // Quotes tell 1 from "1".
  const show = typeof before === typeof after || isObject(before) || isObject(after) ? textOf : stringifyJson
  const [old, now] = [show(before), show(after)]
  const long = Math.max(old.length, now.length) > LONG_TEXT || now.includes('\n')
  const parts = long ? diffWordsWithSpace(old, now, { maxEditLength: 400 }) : undefined
  if (!parts) {
    return (
      <>
        <Removed text={old} /> → <Added text={now} />
      </>
    )
  }
  let offset = 0
  return parts.map(({ added, removed, value }) => {
    offset += value.length
    if (added) return <Added key={offset} text={value} />
    return removed ? <Removed key={offset} text={value} /> : value
  })
}
