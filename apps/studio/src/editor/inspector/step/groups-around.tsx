import { groupsAround, planOf } from '@skein/flow'
import { Fragment } from 'react'
import { selectNode, useChecked } from '../../draft/index.ts'

/** The names of the groups that hold a step, the outermost first. */
export function useGroupsAround(name: string): string[] {
  return useChecked(({ document }) => {
    const planned = planOf(document).byName.get(name)
    return planned
      ? groupsAround(planned)
          .map(({ step }) => step.name)
          .reverse()
      : []
  })
}

export function GroupsAround({ names }: { names: readonly string[] }) {
  if (names.length === 0) return null
  return (
    <nav aria-label="Groups around the step" className="wrap-anywhere border-b px-4 py-1.5 text-sm text-soft">
      In the group{' '}
      {names.map((name, index) => (
        <Fragment key={name}>
          {index > 0 && ' › '}
          <button type="button" className="link" onClick={() => selectNode(name)}>
            {name}
          </button>
        </Fragment>
      ))}
    </nav>
  )
}
