import { isObject, type Path } from '@skein/flow'
import type { ReactNode } from 'react'
import { ValueView } from '../../values/value-view.tsx'
import type { SpanDetail } from '../types.ts'
import { Block } from './block.tsx'
import { CutNote } from './span-value.tsx'

type Props = { runId: string; detail: SpanDetail; annotate(path: Path): ReactNode }

/** A group has no input of its own. It records its list, and the values and arms outside it that its steps name. A member records only what its loop gave it. */
export function GroupInput({ runId, detail, annotate }: Props) {
  const { references, arms, skipped, forEach } = isObject(detail.input.value) ? detail.input.value : {}
  return (
    <>
      <CutNote {...{ runId, detail }} part="input" />
      {isObject(forEach) && (
        <Block title="For each">
          <ValueView value={forEach} path={['forEach']} annotate={annotate} />
        </Block>
      )}
      {isObject(references) && (
        <Block title="What its steps read">
          <ValueView value={references} />
        </Block>
      )}
      {Array.isArray(skipped) && (
        <Block title="What was skipped">
          <p className="font-mono text-xs">{skipped.join(', ')}</p>
        </Block>
      )}
      {isObject(arms) && (
        <Block title="Arms that its steps run on">
          {Object.entries(arms).map(([step, arm]) => (
            <p key={step}>
              <span className="font-medium">{step}</span> took {typeof arm === 'string' ? arm : 'no arm'}
            </p>
          ))}
        </Block>
      )}
    </>
  )
}
