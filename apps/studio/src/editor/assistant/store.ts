import { create } from 'zustand'
import { inOrg } from '../../api/organization.ts'
import { useDocumentStore } from '../draft/document.ts'
import { useSelectionStore } from '../draft/selection.ts'

type AssistantState = {
  isOpen: boolean
  /** The assistant and the inspector share one column, so that the canvas keeps its width. */
  front: 'assistant' | 'inspector'
  /** The canvas shows the proposal in place of the draft, if there is one to show. */
  showsProposal: boolean
  /** The node that is chosen in the proposal. */
  picked: string | undefined
  /** What is typed and not sent yet. */
  text: string
  /** The field should take the focus. It clears this once it has. */
  wantsFocus: boolean
}

const CLOSED: AssistantState = {
  isOpen: false,
  front: 'assistant',
  showsProposal: false,
  picked: undefined,
  text: '',
  wantsFocus: false,
}

export const useAssistant = create<AssistantState>(() => CLOSED)
const { setState } = useAssistant

export const isInFront = ({ isOpen, front }: AssistantState) => isOpen && front === 'assistant'

/** What had the focus before the panel took it. */
let opener: Element | null = null

export function openAssistant(): void {
  if (!document.activeElement?.closest('[data-assistant]')) opener = document.activeElement
  setState({ isOpen: true, front: 'assistant', wantsFocus: true })
}

export function closeAssistant(): void {
  if (opener instanceof HTMLElement) opener.focus()
  opener = null
  setState({ isOpen: false })
}

export const leaveProposal = () => setState({ showsProposal: false })
export const showInspector = () => setState({ front: 'inspector', showsProposal: false })
export const showProposal = (picked?: string) =>
  setState({ isOpen: true, front: 'assistant', showsProposal: true, picked })

/** Brings back this tab's panel and typed text for the open agent, and keeps them until the returned function is called. */
export function followAgent(): () => void {
  const key = `skein.assistant/${inOrg(useDocumentStore.getState().agentId)}`
  const text = sessionStorage.getItem(`${key}/text`) ?? ''
  setState({ ...CLOSED, text, isOpen: sessionStorage.getItem(`${key}/open`) === 'true' })
  const stops = [
    useAssistant.subscribe(({ text, isOpen }) => {
      try {
        sessionStorage.setItem(`${key}/open`, String(isOpen))
        sessionStorage.setItem(`${key}/text`, text)
      } catch {
        // With a full storage, the text lasts until the page is left.
      }
    }),
    useSelectionStore.subscribe(({ nodes, reveal }, before) => {
      if (nodes.length > 0 && (nodes !== before.nodes || reveal !== before.reveal)) showInspector()
    }),
  ]
  return () => {
    for (const stop of stops) stop()
  }
}
