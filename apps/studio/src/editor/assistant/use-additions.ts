import { useNavigate } from '@tanstack/react-router'
import { describeAdditions } from '../../shared/assistant/drafted-cases.tsx'
import { plural, toast } from '../../ui/index.ts'
import { useSlug } from '../draft/document.ts'
import type { OnAdded } from './accept.ts'
import type { Proposal } from './use-proposal.ts'

/** `additions` names the drafted cases and scorers that can be added, and is empty if there is none. */
export function useAdditions({ draftedCases }: Proposal) {
  const navigate = useNavigate()
  const slug = useSlug()

  const announce: OnAdded = ({ dataset, added, leftOut }) => {
    const scorers = draftedCases.find((drafted) => drafted.dataset === dataset)?.scorers.length ?? 0
    const message = `Added ${describeAdditions(added, scorers) || 'no case'} to ${dataset}`
    const show = () => navigate({ to: '/agents/$slug/evaluations', params: { slug }, search: { dataset } })
    const action = { label: 'Show', onClick: show }
    if (leftOut > 0) toast.warning(`${message}, and left out ${plural(leftOut, 'case')}`, { action })
    else toast.success(message, { action })
  }

  const fitting = draftedCases.flatMap(({ cases }) => cases).filter(({ misfit }) => misfit === null)
  const scorers = draftedCases.flatMap(({ scorers }) => scorers)
  return { additions: describeAdditions(fitting.length, scorers.length), announce }
}
