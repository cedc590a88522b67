import type { LucideIcon } from 'lucide-react'
import { cn } from './cn.ts'

const SIZES = { sm: 'size-4.5', md: 'size-5', lg: 'size-7' }

/** `color` is a CSS colour. */
export type IconTileProps = { icon: LucideIcon; color: string; size?: keyof typeof SIZES; className?: string }

/** An icon on a tint of its own colour. */
export function IconTile({ icon: Icon, color, size = 'md', className }: IconTileProps) {
  return (
    <span
      style={{ color }}
      className={cn('inline-grid shrink-0 place-items-center rounded-[30%] bg-current/13', SIZES[size], className)}
    >
      <Icon className="size-[62%]" strokeWidth={2.25} />
    </span>
  )
}
