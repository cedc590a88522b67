import { describeItem, type Item, type LeftOut } from '@skein/server/bundle'
import { Bot, type LucideIcon, Plug, ShieldCheck, Table2, Zap } from 'lucide-react'
import type { ReactNode } from 'react'
import { Notice } from '../../ui/index.ts'

const ICONS: Record<Item['kind'], LucideIcon> = {
  agent: Bot,
  trigger: Zap,
  dataset: Table2,
  gate: ShieldCheck,
  connection: Plug,
}

export const titleOf = (item: Item) => describeItem(item).replace(/^the (.)/, (_, first) => first.toUpperCase())

export function ItemRow({ item, summary, children }: { item: Item; summary?: string; children?: ReactNode }) {
  const Icon = ICONS[item.kind]
  return (
    <li className="flex items-start gap-2 px-3 py-2">
      <Icon className="mt-0.75 text-soft" />
      <div className="wrap-anywhere min-w-0 grow">
        {titleOf(item)}
        {summary && <p className="text-soft">{summary}</p>}
      </div>
      {children}
    </li>
  )
}

/** What an export could not carry. */
export function LeftOutLines({ items }: { items: readonly LeftOut[] }) {
  return items.map((item) => (
    <p key={titleOf(item) + item.message} className="mt-1 text-ink">
      <span className="font-medium">{titleOf(item)}.</span> {item.message}.
    </p>
  ))
}

export function LeftOutNotice({ title, items = [] }: { title: string; items?: readonly LeftOut[] }) {
  return (
    items.length > 0 && (
      <Notice tone="warn" title={title}>
        <LeftOutLines items={items} />
      </Notice>
    )
  )
}
