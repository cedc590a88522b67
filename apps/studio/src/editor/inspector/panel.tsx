import type { ReactNode } from 'react'
import { type IconKind, KindIcon } from '../../shared/kinds/kind-icon.tsx'

export function PanelHeader({ kind, children }: { kind: IconKind; children: ReactNode }) {
  return (
    <div className="flex shrink-0 items-start gap-2.25 border-b py-2.75 pr-2 pl-4 leading-6.5">
      <KindIcon kind={kind} className="mt-0.75" />
      {children}
    </div>
  )
}

export function PanelTitle({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <>
      <h2 className="truncate font-semibold text-[14px]">{title}</h2>
      <span className="shrink-0 text-soft">{children}</span>
    </>
  )
}

/** It scrolls under the header, and leaves room for a list that opens from its last field. */
export const PanelBody = ({ children }: { children: ReactNode }) => (
  <div className="relative min-h-0 grow overflow-y-auto overflow-x-hidden pb-16">{children}</div>
)
