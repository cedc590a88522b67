import Fastify from 'fastify'
import { expect, test } from 'vitest'
import * as z from 'zod'
import { expectDeclaredAnswers } from './support/answer-check.ts'

const pets = z.object({ pets: z.array(z.object({ name: z.string() })) })
const tick = z.object({ event: z.literal('tick'), data: z.object({ count: z.int() }) })
const answers = { 200: pets, 201: { description: 'Ticks', content: { 'text/event-stream': tick } } }

async function answerWith(status, type, body) {
  const http = Fastify()
  const definition = { method: 'GET', path: '/pets', answers }
  http.get('/pets', { config: { definition } }, (_request, reply) => reply.code(status).type(type).send(body))
  await http.inject('/pets')
}

test('the check of answers passes one that is as declared', async () => {
  await answerWith(200, 'application/json', { pets: [{ name: 'Rex' }] })
  await answerWith(201, 'text/event-stream', 'event: tick\ndata: {"count":1}\n\n')
  expect(expectDeclaredAnswers).not.toThrow()
})

test.each([
  ['200: pets[0].name: Invalid input', 200, 'application/json', { pets: [{}] }],
  ['200: pets[0].owner: not declared', 200, 'application/json', { pets: [{ name: 'Rex', owner: 'Ada' }] }],
  ['202: application/json with this status is not declared', 202, 'application/json', { pets: [] }],
  ['200: text/plain with this status is not declared', 200, 'text/plain', 'Rex'],
  ['201: data.more: not declared', 201, 'text/event-stream', 'event: tick\ndata: {"count":1,"more":2}\n\n'],
  ['404: code: Invalid input', 404, 'application/problem+json', { status: 404 }],
])('the check of answers reports %s', async (fault, status, type, body) => {
  await answerWith(status, type, body)
  expect(expectDeclaredAnswers).toThrow(`GET /pets ${fault}`)
})
