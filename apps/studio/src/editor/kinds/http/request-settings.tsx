import { HTTP_METHODS, type HttpSettings, isObject, type Path, REPLY_FORMS, type ReplyForm } from '@skein/flow'
import { Field, Select } from '../../../ui/index.ts'
import { ChoiceSetting, SwitchSetting } from '../../form/controls.tsx'
import { MappingEditor } from '../../form/editors/mapping-editor.tsx'
import { useForm } from '../../form/form.tsx'
import { TEXT, TemplateSetting } from '../../form/template-setting.tsx'
import { useCurlPaste } from './curl-paste.tsx'

const BODY_KEYS = ['body', 'form', 'multipart'] as const
const BODY_OPTIONS = [
  { value: 'none', label: 'None' },
  { value: 'body', label: 'JSON or text' },
  { value: 'form', label: 'Form', hint: 'URL-encoded' },
  { value: 'multipart', label: 'Multipart', hint: 'can hold files' },
] as const

const REPLIES: Record<ReplyForm, { label: string; hint?: string }> = {
  json: { label: 'JSON' },
  text: { label: 'Text' },
  file: { label: 'File' },
  article: { label: 'Article', hint: "a page's main text" },
  feed: { label: 'Feed', hint: 'RSS or Atom' },
}
const REPLY_OPTIONS = [
  { value: 'auto', label: 'Its content type' },
  ...REPLY_FORMS.map((value) => ({ value, ...REPLIES[value] })),
]

/** Shared by the step and the tool. */
export function RequestSettings({ path, request }: { path: Path; request: HttpSettings }) {
  const form = useForm()
  const curl = useCurlPaste(path)
  const { method = 'GET' } = request
  const bodyKey = BODY_KEYS.find((key) => request[key] !== undefined)

  function sendAs(next: (typeof BODY_OPTIONS)[number]['value']) {
    const before = bodyKey && request[bodyKey]
    const cleared = { body: undefined, form: undefined, multipart: undefined }
    const blank = next === 'body' ? '' : {}
    form.assign(path, { ...cleared, ...(next !== 'none' && { [next]: isObject(before) ? before : blank }) })
  }

  return (
    <>
      <TemplateSetting
        label="URL"
        path={[...path, 'url']}
        destination={TEXT}
        empty=""
        placeholder="https://… or paste a curl command"
        onPaste={curl.paste}
      />
      {curl.feedback}
      <div className="grid grid-cols-[2fr_3fr] gap-2">
        <ChoiceSetting
          label="Method"
          path={[...path, 'method']}
          implied="GET"
          options={HTTP_METHODS.map((value) => ({ value, label: value }))}
        />
        <ChoiceSetting label="Read reply as" path={[...path, 'as']} implied="auto" options={REPLY_OPTIONS} />
      </div>
      <MappingEditor label="Query" path={[...path, 'query']} noun="parameter" destination={TEXT} optional />
      <MappingEditor label="Headers" path={[...path, 'headers']} noun="header" destination={TEXT} optional />
      {(bodyKey || (method !== 'GET' && method !== 'HEAD')) && (
        <Field label="Send">
          <Select value={bodyKey ?? 'none'} options={BODY_OPTIONS} onChange={sendAs} />
        </Field>
      )}
      {bodyKey === 'body' && (
        <TemplateSetting
          label="Body"
          path={[...path, 'body']}
          empty=""
          lines={4}
          placeholder={'{ "text": <<input.message>> }'}
          hint="An object or a list is sent as JSON, and text as it is."
        />
      )}
      {bodyKey === 'form' && <MappingEditor label="Form" path={[...path, 'form']} noun="field" destination={TEXT} />}
      {bodyKey === 'multipart' && <MappingEditor label="Parts" path={[...path, 'multipart']} noun="part" />}
      {(request.idempotent || method === 'POST' || method === 'PATCH') && (
        <SwitchSetting
          label="Safe to send again"
          path={[...path, 'idempotent']}
          hint="Adds an Idempotency-Key. Without it, a request that was sent and never answered is not repeated."
        />
      )}
    </>
  )
}
