import type { ReactNode } from 'react'
import { Section } from '../../../ui/index.ts'
import { useSettingsForm } from '../settings-dialog.tsx'

type Props = { title: string; holds: string[]; defaultOpen: boolean; children: ReactNode }

/** Rare settings. It opens by itself when one of those that it `holds` has a fault. */
export function FoldedSettings({ holds, ...section }: Props) {
  const faulty = Object.keys(useSettingsForm().faults).map((field) => field.split('.')[0])
  const forceOpen = holds.some((setting) => faulty.includes(setting))
  return <Section foldable forceOpen={forceOpen} className="-mx-4 -my-3 border-b-0" {...section} />
}
