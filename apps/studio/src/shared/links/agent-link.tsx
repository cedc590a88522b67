import { Link } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Popover } from '../../ui/index.ts'

type Props = { slug: string; step?: string; className?: string; children?: ReactNode }

/** With a `step`, the editor opens with it selected. */
export function AgentLink({ slug, step, className = 'link', children = slug }: Props) {
  return (
    <Link to="/agents/$slug" params={{ slug }} search={step ? { step } : {}} className={className}>
      {children}
    </Link>
  )
}

const SHOWN = 2

/** The first few, and the rest behind a count. */
export function AgentLinks({ slugs, none = '—' }: { slugs: readonly string[]; none?: string }) {
  const links = slugs.map((slug) => (
    <AgentLink key={slug} slug={slug} className="whitespace-nowrap text-body hover:text-accent hover:underline" />
  ))
  const more = (
    <button type="button" className="link whitespace-nowrap">
      {slugs.length - SHOWN} more
    </button>
  )
  return (
    <span className="flex flex-wrap gap-x-1 text-soft">
      {slugs.length === 0 && none}
      {links.slice(0, SHOWN).map((link, index) => (
        <span key={link.key}>
          {link}
          {index < slugs.length - 1 && ', '}
        </span>
      ))}
      {slugs.length > SHOWN && (
        <Popover trigger={more} label="More agents" className="flex flex-col gap-1.5">
          {links.slice(SHOWN)}
        </Popover>
      )}
    </span>
  )
}
