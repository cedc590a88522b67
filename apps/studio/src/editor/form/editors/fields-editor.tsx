import { FIELD_TYPES, type Field, type Fields, isRequired, type Path, stringifyJson, toText } from '@skein/flow'
import { freeName } from '@skein/flow/edit'
import { SlidersHorizontal } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Checkbox, IconButton, Input } from '../../../ui/index.ts'
import { fieldRenamer } from '../../refactor/rename.ts'
import { textOfValue, valueOfText } from '../../templates/template-text.ts'
import { useNeedsAttention } from '../collapsible.tsx'
import { ChoiceSetting, TextSetting } from '../controls.tsx'
import { useForm, useOwnProblems } from '../form.tsx'
import { NameInput, nameFault } from '../name-input.tsx'
import { ProblemLines, ProblemsAt } from '../problems.tsx'
import { Setting } from '../setting.tsx'
import { listOrNothing, TagsSetting } from './chips-setting.tsx'
import { retyped } from './field-edits.ts'
import { AddButton, Group, RemoveButton, useRows } from './rows.tsx'

const TYPE_OPTIONS = FIELD_TYPES.map((value) => ({ value, label: value }))
const HAS_CHOICES: readonly Field['type'][] = ['string', 'number', 'integer']

type Props = {
  path: Path
  fields: Fields | undefined
  noun: string
  /** Whether the setting stays, empty, after its last field. */
  required?: boolean
}

/** Declares fields: an agent's inputs, a structured output, a tool's parameters. */
export function FieldsEditor({ path, fields = {}, noun, required }: Props) {
  const form = useForm()
  const names = Object.keys(fields)
  const { list, rows, added } = useRows(Object.entries(fields), ([name]) => name)
  const rename = fieldRenamer(form.step, path)

  function remove(name: string) {
    form.set(names.length === 1 && !required ? path : [...path, name], undefined)
  }

  function add() {
    form.set([...path, freeName(noun, names)], { type: 'string' })
    added()
  }

  return (
    <>
      <div ref={list} className="flex flex-col divide-y rounded-md border border-line-strong empty:hidden">
        {rows.map(({ item: [name, field], index, key }) => (
          <FieldRow key={key} path={[...path, name]} {...{ name, field, noun }} onRemove={() => remove(name)}>
            <NameInput
              label={`Name of ${noun} ${index + 1}`}
              value={name}
              fault={(next) => nameFault(next, names)}
              onRename={(next) => rename(name, next)}
            />
          </FieldRow>
        ))}
      </div>
      <ProblemsAt path={path} />
      <AddButton onClick={add}>Add {noun}</AddButton>
    </>
  )
}

type FieldProps = { path: Path; name: string; field: Field }

function FieldRow(props: FieldProps & { noun: string; onRemove(): void; children: ReactNode }) {
  const { path, name, field, noun, onRemove, children } = props
  const form = useForm()
  const { ref, problems } = useOwnProblems(path)
  const [open, setOpen] = useState(false)
  if (useNeedsAttention(Object.keys(field).map((key) => [...path, key])) && !open) setOpen(true)
  const facts = [
    field.default !== undefined ? `default ${stringifyJson(field.default)}` : !isRequired(field) && 'optional',
    field.enum?.map(toText).join(' | '),
    field.items && `of ${field.items.type}`,
    field.fields && `{ ${Object.keys(field.fields).join(', ')} }`,
    field.description,
  ].filter(Boolean)

  return (
    <div ref={ref} className="px-2.5 py-1.5">
      <div className="flex items-start">
        {children}
        <ChoiceSetting
          bare
          label={`Type of ${name}`}
          path={[...path, 'type']}
          options={TYPE_OPTIONS}
          onChange={(type) => {
            form.set(path, retyped(field, type))
            if (type === 'array' || type === 'object') setOpen(true)
          }}
          className="mr-0.5 w-21 shrink-0 [&_button]:h-6.5 [&_button]:gap-0 [&_button]:px-2 [&_button]:text-sm"
        />
        <IconButton
          size="sm"
          icon={SlidersHorizontal}
          label={`Settings of ${name}`}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
          className="text-soft aria-expanded:bg-tint aria-expanded:text-accent"
        />
        <RemoveButton what={`${noun} ${name}`} onClick={onRemove} />
      </div>
      {!open && facts.length > 0 && <p className="truncate text-soft text-xs">{facts.join(' · ')}</p>}
      <ProblemLines problems={problems} />
      {open && (
        <fieldset aria-label={`Settings of ${name}`} className="flex min-w-0 flex-col gap-2.5 py-1.5">
          <TextSetting label="Description" path={[...path, 'description']} placeholder="What it holds" />
          <Checkbox
            label="Required"
            checked={isRequired(field)}
            onChange={(on) => form.assign(path, { required: on ? undefined : false, default: undefined })}
          />
          {field.type !== 'file' && <DefaultSetting path={[...path, 'default']} field={field} />}
          <Contents {...{ path, name, field }} />
        </fieldset>
      )}
    </div>
  )
}

function DefaultSetting({ path, field }: Omit<FieldProps, 'name'>) {
  const form = useForm()
  const [typed, setTyped] = useState<string>()
  return (
    <Setting label="Default" path={path}>
      <Input
        placeholder="None"
        value={
          typed ??
          (typeof field.default === 'object' ? stringifyJson(field.default) : textOfValue(field.default, field.type))
        }
        onChange={({ target: { value } }) => {
          setTyped(value)
          form.type(path, value === '' ? undefined : valueOfText(value, field.type))
        }}
        onBlur={() => setTyped(undefined)}
      />
    </Setting>
  )
}

/** What a type may say of its values: choices, the type of members, or fields. */
function Contents({ path, name, field }: FieldProps) {
  const form = useForm()
  if (field.type === 'object') {
    return (
      <Group label={`Fields of ${name}`}>
        <FieldsEditor path={[...path, 'fields']} fields={field.fields} noun="field" />
      </Group>
    )
  }
  if (field.type === 'array') {
    const items = field.items ?? { type: 'any' }
    return (
      <>
        <ChoiceSetting
          label={`Members of ${name}`}
          path={[...path, 'items', 'type']}
          implied="any"
          options={TYPE_OPTIONS}
          onChange={(type) => form.set([...path, 'items'], type === 'any' ? undefined : retyped(items, type))}
        />
        <Contents path={[...path, 'items']} name="each member" field={items} />
      </>
    )
  }
  if (!field.enum && !HAS_CHOICES.includes(field.type)) return null
  return (
    <TagsSetting
      label="Choices"
      path={[...path, 'enum']}
      placeholder="Any value. Enter adds a choice"
      separator={/,/}
      values={field.enum?.map((choice) => textOfValue(choice, field.type)) ?? []}
      onChange={(texts) =>
        form.set([...path, 'enum'], listOrNothing(texts.map((text) => valueOfText(text, field.type))))
      }
    />
  )
}
