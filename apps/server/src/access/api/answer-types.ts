// The types that hold a route's handler to its `answers`. test/types/routes.ts shows what they refuse.
import type { Json } from '@skein/flow'
import type { FastifyReply } from 'fastify'
import type * as z from 'zod'
import type { Answers, RawAnswer, WithStatus } from '../../platform/http/answers.ts'

/** Sending a value does not change it, so it may be read-only. */
type Sendable<Value> = Json extends Value ? Value : { readonly [Key in keyof Value]: Sendable<Value[Key]> }

// biome-ignore lint/suspicious/noConfusingVoidType: it is what the handler's promise resolves to
type BodyOf<Schema> = z.output<Schema> extends Record<string, never> ? void : Sendable<z.output<Schema>>

/** What a handler may return. */
export type Returned<Declared extends Answers> = {
  [Status in keyof Declared & number]: Declared[Status] extends RawAnswer
    ? FastifyReply
    : Status extends 200
      ? BodyOf<Declared[Status]>
      : WithStatus<Status, BodyOf<Declared[Status]>>
}[keyof Declared & number]

/** Only a route with a raw answer gets `reply`, with which a handler could send anything. */
export type ReplyFor<Declared extends Answers> = [Extract<Declared[keyof Declared], RawAnswer>] extends [never]
  ? unknown
  : { reply: FastifyReply }

type KeyOf<Union> = Union extends object ? keyof Union : never
type MemberOf<Union, Key> = Union extends object ? Union[Key & keyof Union] : never

/** The names of the fields, down to ten levels, that `Given` has and `Declared` lacks. */
type ExtraFields<Given, Declared, Levels extends 0[] = []> = Json extends Declared
  ? never
  : Levels['length'] extends 10
    ? never
    : Given extends FastifyReply
      ? never
      : Given extends readonly (infer Item)[]
        ? ExtraFields<Item, MemberOf<Declared, number>, [...Levels, 0]>
        : Given extends object
          ? {
              [Key in keyof Given]-?: Key extends KeyOf<Declared>
                ? ExtraFields<Given[Key], MemberOf<Declared, Key>, [...Levels, 0]>
                : Key
            }[keyof Given]
          : never

/** TypeScript lets a value have more fields than its type. This makes the error name those that the schema lacks. */
export type NoExtraFields<Given, Declared> = [ExtraFields<Given, Declared>] extends [never]
  ? unknown
  : { fieldsMissingFromTheSchema: ExtraFields<Given, Declared> }
