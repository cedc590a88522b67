import * as z from 'zod'
import { httpSettings, type ReplyForm } from '../document/http-request.ts'
import { commonSettings } from '../document/step-settings.ts'
import { ANY, FILE, INTEGER, listOf, objectOf, orNull, STRING, type Type } from '../types/type.ts'
import { defineKind } from './definition.ts'
import { checkRequest, requestEffects, requestSlots } from './http-request.ts'
import { port, prose } from './ports.ts'

const schema = z.strictObject({ kind: z.literal('http'), ...commonSettings, ...httpSettings })

const TEXT = orNull(STRING)
export const BODY_TYPES: Record<ReplyForm, Type> = {
  json: ANY,
  text: STRING,
  file: FILE,
  article: objectOf({ title: STRING, text: STRING }),
  feed: objectOf({ items: listOf(objectOf({ id: STRING, title: TEXT, link: TEXT, date: TEXT, summary: TEXT })) }),
}

export const http = defineKind(schema, {
  label: 'HTTP request',
  summary: 'Call a service or read a page',
  defaultName: 'request',
  blank: () => ({ url: '' }),
  slots: () => requestSlots([]),
  check(step, check) {
    checkRequest(step, [], check)
    return objectOf({ status: INTEGER, headers: objectOf(), body: step.as ? BODY_TYPES[step.as] : ANY })
  },
  inputs({ method = 'GET', form, multipart }) {
    const takesBody = method !== 'GET' && method !== 'HEAD' && form === undefined && multipart === undefined
    return { ports: [prose('url'), ...(takesBody ? [port('body', 'any')] : [])] }
  },

  arms: null,
  asksApproval: false,
  asksModel: false,
  calls: null,
  effects: requestEffects,
  history: null,
  holdsSteps: false,
  keeps: null,
  needs: null,
  shares: null,
  tools: null,
})
