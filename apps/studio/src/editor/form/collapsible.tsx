import type { Path } from '@skein/flow'
import type { ReactNode } from 'react'
import { Section } from '../../ui/index.ts'
import { useFocusRequest } from '../draft/index.ts'
import { useForm } from './form.tsx'
import { isWithin } from './problem-owners.ts'

/** Whether a problem, or a request for the focus, lies under one of these paths. */
export function useNeedsAttention(paths: readonly Path[]): boolean {
  const { problems } = useForm()
  const request = useFocusRequest()
  return [...problems, request].some((each) => paths.some((parent) => each?.path && isWithin(each.path, parent)))
}

type Props = {
  title: string
  /** The state of what is inside, so that nobody has to unfold it to know. */
  summary?: string | false
  /** The settings inside. */
  keys: readonly string[]
  defaultOpen?: boolean
  children: ReactNode
}

export function Collapsible({ title, summary, keys, defaultOpen, children }: Props) {
  const forceOpen = useNeedsAttention(keys.map((key) => [key]))
  const heading = (
    <>
      {title}
      {summary && <span className="font-normal text-body">: {summary}</span>}
    </>
  )
  return (
    <Section foldable title={heading} {...{ defaultOpen, forceOpen }}>
      {children}
    </Section>
  )
}
