// The type checker runs this test: it fails if one of the marked routes compiles, or another does not.
import * as z from 'zod'
import { route } from '../../src/access/api/route.ts'
import { emptySchema, named, WithStatus } from '../../src/platform/http/answers.ts'

const get = { method: 'GET', path: '/pets', permission: 'agents:read', summary: 'List the pets' } as const
const pets = named('Pets', z.object({ pets: z.array(z.object({ name: z.string(), age: z.int().optional() })) }))
const rex = { name: 'Rex' }
const rexWithOwner = { name: 'Rex', owner: 'Ada' }

route({ ...get, answers: { 200: pets }, handle: async () => ({ pets: [rex] }) })
route({ ...get, answers: { 202: pets }, handle: async () => new WithStatus(202, { pets: [rex] }) })
route({ ...get, answers: { 200: emptySchema }, handle: async () => {} })
route({
  ...get,
  answers: { 200: { description: 'A picture', content: { 'image/png': 'bytes' } } },
  handle: async ({ reply }) => reply.type('image/png').send(Buffer.alloc(0)),
})

// @ts-expect-error: it has no answers
route({ ...get, handle: async () => ({ pets: [rex] }) })
// @ts-expect-error: the schema has no name
route({ ...get, answers: { 200: z.object({ name: z.string() }) }, handle: async () => rex })
// @ts-expect-error: a field is missing
route({ ...get, answers: { 200: pets }, handle: async () => ({ pets: [{ age: 3 }] }) })
// @ts-expect-error: a field has another type
route({ ...get, answers: { 200: pets }, handle: async () => ({ pets: [{ ...rex, age: 'three' }] }) })
// @ts-expect-error: a field is not in the schema
route({ ...get, answers: { 200: pets }, handle: async () => ({ pets: [rexWithOwner] }) })
// @ts-expect-error: likewise with another status
route({ ...get, answers: { 202: pets }, handle: async () => new WithStatus(202, { pets: [rexWithOwner] }) })
// @ts-expect-error: it returns nothing
route({ ...get, answers: { 200: pets }, handle: async () => {} })
// @ts-expect-error: it returns something
route({ ...get, answers: { 200: emptySchema }, handle: async () => rex })
// @ts-expect-error: 202 is not declared
route({ ...get, answers: { 200: pets }, handle: async () => new WithStatus(202, { pets: [rex] }) })
// @ts-expect-error: 200 is not declared
route({ ...get, answers: { 202: pets }, handle: async () => ({ pets: [rex] }) })
// @ts-expect-error: a route of JSON has no reply with which to send something else
route({ ...get, answers: { 200: pets }, handle: async ({ reply }) => reply.send('anything') })
