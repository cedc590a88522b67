import { DeployChecks } from '../../shared/evaluations/deploy-checks.tsx'
import { useChecks } from '../../shared/evaluations/use-checks.ts'
import { Button, Dialog } from '../../ui/index.ts'

type Props = { slug: string; revision: number; onDeploy(override: string | undefined): void; onClose(): void }

/** For a revision that was never fully deployed, such as a canary, once the gate has refused it. */
export function PromoteDialog({ slug, revision, onDeploy, onClose }: Props) {
  const state = useChecks({ revisions: [{ slug, revision }] })
  return (
    <Dialog
      size="lg"
      title={`r${revision} must pass the gate`}
      onClose={onClose}
      onSubmit={() => onDeploy(state.override)}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={state.whyNot}>
            Deploy r{revision}
          </Button>
        </>
      }
    >
      <DeployChecks state={state} />
    </Dialog>
  )
}
