import {
  describeType,
  type Field,
  type Fields,
  isObject,
  type JsonObject,
  own,
  type Path,
  type Type,
} from '@skein/flow'
import { freeName } from '@skein/flow/edit'
import { renameKey } from '@skein/flow/refactor'
import { type ReactNode, useState } from 'react'
import { Button } from '../../../ui/index.ts'
import { useForm } from '../form.tsx'
import { keyFault, NameInput } from '../name-input.tsx'
import { ProblemsAt } from '../problems.tsx'
import { TemplateSetting } from '../template-setting.tsx'
import { AddButton, Group, RemoveButton, useRows } from './rows.tsx'

type RowsProps = {
  path: Path
  /** What one row is called, and the first name that a new one gets. */
  noun: string
  destination?: Field
  /** The type of the whole, whose fields are shown beside the names. */
  type?: Type
  /** Whether the setting goes with its last row. */
  optional?: boolean
  /** Keys that have controls of their own. */
  except?: Fields
  /** No row can be added, since each is a mistake. */
  isClosed?: boolean
  fault?(name: string, taken: string[]): string | undefined
  onRename?(from: string, to: string): void
}

/** A row for each key of an object of templates. */
export function MappingRows(props: RowsProps) {
  const { path, noun, destination, type, optional, except, isClosed, fault = keyFault, onRename } = props
  const form = useForm()
  const value = form.get(path)
  const mapping: JsonObject = isObject(value) ? value : {}
  const names = Object.keys(mapping)
  const { list, rows, added } = useRows(names.filter((name) => !own(except, name)))
  const rename = onRename ?? ((from, to) => form.set(path, renameKey(mapping, from, to)))

  function remove(name: string) {
    form.set(optional && names.length === 1 ? path : [...path, name], undefined)
  }

  function add() {
    form.set([...path, freeName(noun, names)], '')
    added()
  }

  return (
    <>
      <div ref={list} className="contents">
        {rows.map(({ item: name, index, key }) => {
          const inferred = mapping[name] === '' ? undefined : own(type?.fields, name)
          return (
            <div key={key} className="mb-1 flex flex-col gap-0.5">
              <div className="flex items-start gap-1">
                <NameInput
                  label={`Name of ${noun} ${index + 1}`}
                  value={name}
                  fault={(next) => fault(next, names)}
                  onRename={(next) => rename(name, next)}
                />
                {inferred && <span className="text-sm text-soft leading-6.5">{describeType(inferred)}</span>}
                <RemoveButton what={`${noun} ${name}`} onClick={() => remove(name)} />
              </div>
              <TemplateSetting bare label={name} path={[...path, name]} empty="" destination={destination} />
            </div>
          )
        })}
      </div>
      <ProblemsAt path={path} />
      {!isClosed && <AddButton onClick={add}>Add {noun}</AddButton>}
    </>
  )
}

type WholeProps = {
  path: Path
  label: string
  optional?: boolean
  /** For the parts. */
  actions?: ReactNode
  /** Stands last in the heading, in both views. */
  end?: ReactNode
  children: ReactNode
}

/** Shows its children, or the whole object as one value: JSON, or a reference to an object. */
export function PartsOrWhole({ path, label, optional, actions, end, children }: WholeProps) {
  const value = useForm().get(path)
  const isText = typeof value === 'string'
  const [whole, setWhole] = useState(isText)
  if (isText && !whole) setWhole(true)
  const toggle = (
    <span className="-mr-2 flex">
      {!whole && actions}
      <Button
        variant="ghost"
        size="sm"
        aria-label={`Edit ${label.toLowerCase()} as ${whole ? 'fields' : 'JSON'}`}
        disabled={isText && 'Only a JSON object can be shown as fields. Mend it or clear it first'}
        onClick={() => setWhole(!whole)}
        className="font-normal text-soft"
      >
        {whole ? 'Fields' : 'JSON'}
      </Button>
      {end && <span className="mr-2 flex">{end}</span>}
    </span>
  )
  return (
    <Group label={label} aside={toggle}>
      {whole ? (
        <TemplateSetting
          {...{ path, label }}
          bare
          lines={4}
          destination={{ type: 'object' }}
          empty={optional ? undefined : {}}
          placeholder="A JSON object, or << for a reference to one"
        />
      ) : (
        children
      )}
    </Group>
  )
}

export function MappingEditor({ label, ...rows }: RowsProps & { label: string }) {
  return (
    <PartsOrWhole label={label} path={rows.path} optional={rows.optional}>
      <MappingRows {...rows} />
    </PartsOrWhole>
  )
}
