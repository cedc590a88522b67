import type { ReactNode } from 'react'
import { createPortal } from 'react-dom'
import { create } from 'zustand'

type SlotName = 'breadcrumbs' | 'badges' | 'actions'

const useSlots = create<Partial<Record<SlotName, HTMLElement | null>>>(() => ({}))

export const slotRefs: Record<SlotName, (element: HTMLElement | null) => void> = {
  breadcrumbs: (breadcrumbs) => useSlots.setState({ breadcrumbs }),
  badges: (badges) => useSlots.setState({ badges }),
  actions: (actions) => useSlots.setState({ actions }),
}

/** Puts a tab's own things in the agent's header: before its name, after it, or at the right end. */
export function AgentHeaderSlot({ name, children }: { name: SlotName; children: ReactNode }) {
  const element = useSlots((slots) => slots[name])
  return element ? createPortal(children, element) : null
}
