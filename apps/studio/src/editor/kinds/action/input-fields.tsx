// The controls for an operation's input: a field for each value, within a block for each object and list.
import { formatPath, isEqual, isObject, isProseInput, isRequired, type Path, toText, valueAt } from '@skein/flow'
import { withRequiredObjects } from '@skein/flow/edit'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { cn } from '../../../ui/index.ts'
import { useFocusRequest } from '../../draft/index.ts'
import { Description } from '../../form/description.tsx'
import { MappingRows, PartsOrWhole } from '../../form/editors/mapping-editor.tsx'
import { AddButton, Group, Hint, RemoveButton, useRows } from '../../form/editors/rows.tsx'
import { focusWithin, useForm } from '../../form/form.tsx'
import { ProblemsAt } from '../../form/problems.tsx'
import { TemplateSetting } from '../../form/template-setting.tsx'
import {
  emptiedWith,
  type InputPart,
  isLeftToModel,
  keyOfPart,
  sortParts,
  typeLabel,
  useInputForm,
} from './input-form.ts'
import { OtherInputs } from './other-inputs.tsx'

const isMember = (path: Path) => typeof path.at(-1) === 'number'

/** What is required comes first, then what has a value or was asked for. The rest is only listed. */
export function ObjectParts({ path, field }: InputPart) {
  const form = useForm()
  const inputForm = useInputForm()
  const { at, input } = inputForm
  const toModel = isLeftToModel(path, inputForm)
  const { main, added, listed } = sortParts({ path, field }, inputForm)
  const parts = Object.values(field.fields ?? {})
  const mainFields = main.map((part) => <InputField key={keyOfPart(part.path)} {...part} />)
  const isOpen = field.open || !field.fields
  const mayBeEmpty = path.length > 0 && !toModel && isRequired(field) && !parts.some(isRequired)
  return (
    <div className="mt-1 flex flex-col gap-3">
      {!toModel && mainFields}
      {added.map((part) => (
        <InputField key={keyOfPart(part.path)} {...part} isRemovable />
      ))}
      <MappingRows
        path={[...at, ...path]}
        noun="field"
        except={field.fields}
        isClosed={!isOpen}
        optional={!isRequired(field)}
      />
      {mayBeEmpty && valueAt(input, path) === undefined && (
        <AddButton onClick={() => form.set([...at, ...path], {})}>Send it with no fields</AddButton>
      )}
      {[false, true].map((isForModel) => (
        <OtherInputs
          key={String(isForModel)}
          within={path}
          parts={listed.filter((part) => isLeftToModel(part.path, inputForm) === isForModel)}
          toModel={isForModel}
          isAll={main.length + added.length === 0}
        />
      ))}
      {toModel && mainFields}
      {path.length === 0 && parts.length === 0 && <Hint>This operation takes no inputs.</Hint>}
    </div>
  )
}

type FieldProps = InputPart & { isRemovable?: boolean }
type Shown = InputPart & { label: string; remove: ReactNode }

function InputField({ isRemovable, ...part }: FieldProps) {
  const form = useForm()
  const { at, input, remove } = useInputForm()
  const { path, field } = part
  const label = formatPath(path)
  const take = () => (isMember(path) ? form.set([...at, ...path], undefined) : remove(path))
  const shown = { ...part, label, remove: isRemovable && <RemoveButton what={label} onClick={take} /> }
  const value = valueAt(input, path)
  if (field.type === 'array') return <ListField {...shown} />
  // Any other value is wrong, or a `null`, and has no parts to show.
  const hasParts = field.type === 'object' && (value === undefined || typeof value === 'string' || isObject(value))
  return hasParts ? <ObjectField {...shown} /> : <ValueField {...shown} />
}

function ValueField({ path, field, label, remove, placeholder }: Shown & { placeholder?: string }) {
  const inputForm = useInputForm()
  const { at, input } = inputForm
  const isSentEmpty = !isMember(path) && valueAt(input, path) === ''
  const ifLeftOut = field.default === undefined ? placeholder : `Default: ${toText(field.default)}`
  const isAsked = isRequired(field) && !isMember(path) && !isLeftToModel(path, inputForm)
  return (
    <TemplateSetting
      label={label}
      path={[...at, ...path]}
      destination={field}
      aside={
        <>
          {typeLabel(field) + (isAsked ? ', required' : '')}
          {remove}
        </>
      }
      description={field.description}
      placeholder={isSentEmpty ? 'The empty text is sent' : ifLeftOut}
      lines={isProseInput(path, field) ? 3 : 1}
      {...(isMember(path) ? { empty: '' } : { removes: [...at, ...emptiedWith(path, inputForm)] })}
    />
  )
}

const NESTED = 'flex flex-col border-l pl-2.5'

function ObjectField({ path, field, label, remove }: Shown) {
  const inputForm = useInputForm()
  const { at } = inputForm
  const block = useRef<HTMLDivElement>(null)
  const wanted = useFocusRequest()?.path
  const isWanted = isEqual(wanted, [...at, ...path])
  // The object as a whole has no control that could answer a request for the focus.
  useEffect(() => {
    if (isWanted) focusWithin(block.current)
  }, [isWanted])
  const optional = !isMember(path) && (!isRequired(field) || isLeftToModel(path, inputForm))
  return (
    <PartsOrWhole {...{ label, optional }} path={[...at, ...path]} end={remove}>
      <div ref={block} className={NESTED}>
        <Description text={field.description} />
        <ObjectParts {...{ path, field }} />
      </div>
    </PartsOrWhole>
  )
}

/** A list is most often one reference, so it begins as one field. Adding an item gives each a field of its own. */
function ListField(shown: Shown) {
  const { path, field, label, remove } = shown
  const form = useForm()
  const { at, input } = useInputForm()
  const value = valueAt(input, path)
  const members = Array.isArray(value) ? value : []
  const [hasRows, setHasRows] = useState(members.length > 0)
  // A list that is then typed as JSON stays in the field in which it is typed.
  if (hasRows && members.length === 0) setHasRows(false)
  const { rows } = useRows(members)
  const { items = { type: 'any' } } = field

  function add() {
    const member = [...at, ...path, members.length]
    form.set(member, items.type === 'object' ? withRequiredObjects({}, items.fields ?? {}) : '')
    setHasRows(true)
    form.focus(member)
  }

  const adding = (value === undefined || Array.isArray(value)) && (
    <AddButton aria-label={`Add an item to ${label}`} onClick={add}>
      Add item
    </AddButton>
  )
  if (!hasRows) {
    return (
      <div className="flex flex-col gap-1">
        <ValueField {...shown} placeholder="<< for a reference to a list" />
        {adding}
      </div>
    )
  }
  return (
    <Group
      label={label}
      aside={
        <span className="flex items-center gap-1 text-sm text-soft">
          {typeLabel(field)}
          {remove}
        </span>
      }
    >
      <div className={cn(NESTED, 'gap-3')}>
        <Description text={field.description} />
        {rows.map(({ index, key }) => (
          <InputField key={key} path={[...path, index]} field={{ ...items, description: undefined }} isRemovable />
        ))}
        <ProblemsAt path={[...at, ...path]} />
        {adding}
      </div>
    </Group>
  )
}
