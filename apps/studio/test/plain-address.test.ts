import { expect, test } from 'vitest'
import { isPlainAddress } from '../src/pages/secrets/plain-address.ts'

test.each([
  'https://shop.example.com',
  ' http://127.0.0.1:8080/api/v1beta2/\n',
  'https://s3.eu-west-1.example.com/admin/2024-01/GraphQL?api-version=2024-02-01',
])('%s is a plain address', (value) => expect(isPlainAddress(value)).toBe(true))

test.each([
  'a-token',
  'postgres://db.example.com/shop',
  'https://ann:pw@example.com',
  'https://hooks.example.com/services/a/b',
  'https://example.com/services/T0123ABCD/B0123ABCD/xYzAbCdEfGhIjKlMnOpQrStU',
  'https://example.com/bot123456:ABC/send',
  'https://example.com/ping/5f0c2b9e-1d3a-4c7b-9e21-0a1b2c3d4e5f',
  'https://example.com/?key=abc',
  'https://example.com/?id=a81f0c2b9e',
  'https://eo3f9a8c7d6e5b4.example.com',
])('%s is not', (value) => expect(isPlainAddress(value)).toBe(false))
