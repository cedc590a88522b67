import { isObject, type JsonObject } from '@skein/flow'
import * as z from 'zod'
import { ANY_OBJECT } from '../platform/http/answers.ts'
import { plainText } from '../platform/wire.ts'

/** Passed on as it is: the request's parser has bounded its size and depth. */
export const jsonObject = z.custom<JsonObject>(isObject, 'Expected an object').meta(ANY_OBJECT)

export const sessionIdSchema = plainText.min(1)

/** What every caller of an agent may give. A `null` counts as left out. */
export const callFields = {
  input: jsonObject.nullish(),
  context: jsonObject.nullish(),
  sensitive: z.array(z.string()).nullish(),
  sessionId: sessionIdSchema.nullish(),
}

export function callOf({ input, context, sensitive, sessionId }: z.infer<z.ZodObject<typeof callFields>>) {
  return { input: input ?? {}, context: context ?? {}, sensitive: sensitive ?? [], sessionId: sessionId ?? null }
}
