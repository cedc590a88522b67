import { definitionOf, type Step } from '@skein/flow'
import { KindIcon } from '../../shared/kinds/kind-icon.tsx'
import { selectNode } from '../draft/index.ts'

/** A line for each step, which selects it. */
export function StepLinks({ steps }: { steps: readonly Step[] }) {
  return (
    <div className="-mx-2">
      {steps.map((step) => (
        <button
          key={step.name}
          type="button"
          onClick={() => selectNode(step.name)}
          className="option w-full hover:bg-hover focus-visible:bg-tint"
        >
          <KindIcon kind={step.kind} />
          <span className="grow truncate text-left font-medium">{step.name}</span>
          <span className="shrink-0 text-soft">{definitionOf(step).label}</span>
        </button>
      ))}
    </div>
  )
}
