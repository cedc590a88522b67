import { leftBehindIn, type Problem } from '@skein/flow'
import type { ExternalToast } from 'sonner'
import { toast } from '../../ui/index.ts'
import { ProblemLinks } from '../links/problem-links.tsx'

/** The triggers, datasets and conversations that a deploy with these problems would leave behind. */
export function LeftBehind({ problems }: { problems: readonly Problem[] }) {
  const warnings = leftBehindIn(problems)
  return warnings.length > 0 && <ProblemLinks tone="warn" title="Deploying leaves these behind" problems={warnings} />
}

/** A deploy that left a trigger, a dataset or a conversation behind is no plain success, and says so until closed. */
export function toastDeployed(message: string, warnings: readonly Problem[] = [], options?: ExternalToast): void {
  const description = leftBehindIn(warnings)
    .map((warning) => warning.message)
    .join(' ')
  if (description) toast.warning(message, { ...options, description, duration: Infinity, closeButton: true })
  else toast.success(message, options)
}
