import type { Path, Problem } from '@skein/flow'
import type { ReactNode } from 'react'
import { cn, Field } from '../../ui/index.ts'
import { Description } from './description.tsx'
import { focusWithin, useOwnProblems } from './form.tsx'
import { ProblemLines } from './problems.tsx'

export type SettingProps = {
  path: Path
  label: string
  /** Leaves the label to screen readers, where what stands around the control says enough. */
  bare?: boolean
  aside?: ReactNode
  hint?: ReactNode
  /** Stands above the control, and unlike a hint, stays while there is a problem. */
  description?: string
  className?: string
}

type Props = SettingProps & { children: ReactNode | ((problems: readonly Problem[]) => ReactNode) }

/** A labelled control that shows the problems at its path. */
export function Setting({ path, label, bare, aside, hint, description, className, children }: Props) {
  const { ref, problems } = useOwnProblems(path)
  const lines = problems.length > 0 && <ProblemLines problems={problems} />
  const isWrong = problems.some((problem) => problem.severity === 'error')
  const title = (
    // biome-ignore lint/a11y: a label cannot point at an editable div, so this does for the pointer what `for` would
    <span onClick={(event) => event.currentTarget.closest('label')?.control ?? focusWithin(ref.current)}>{label}</span>
  )
  // While the list of references is open, what is half typed is not yet wrong.
  return (
    <div ref={ref} className={cn('min-w-0 [&:has(.cm-tooltip-autocomplete)_p]:invisible', className)}>
      <Field
        label={title}
        aside={aside}
        error={isWrong && lines}
        hint={lines || hint}
        className={bare ? '[&>:first-child]:sr-only' : undefined}
      >
        <Description text={description} />
        {typeof children === 'function' ? children(problems) : children}
      </Field>
    </div>
  )
}
