import type { RouterOutputs } from '../../api/trpc.ts'
import { Notice } from '../../ui/index.ts'

type DryRun = RouterOutputs['agents']['previewImport']['dryRun']

/** Why the import would be refused, or else what the gates say of it. */
export function ImportVerdict({ dryRun: { refusals, gates }, deploy }: { dryRun: DryRun; deploy: boolean }) {
  const lines = (all: { message: string }[]) =>
    [...new Set(all.map(({ message }) => message))].map((message) => (
      <p key={message} className="mt-1 text-ink">
        {message.replace(/(?<![.?])$/, '.')}
      </p>
    ))
  if (refusals.length > 0) {
    return (
      <Notice tone="bad" title={`This cannot be ${deploy ? 'deployed' : 'imported'} yet`}>
        {lines(refusals)}
      </Notice>
    )
  }
  return (
    gates.length > 0 && (
      <Notice tone="ok" title="The gate lets it through">
        {lines(gates)}
      </Notice>
    )
  )
}
