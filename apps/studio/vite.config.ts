import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import tailwindcss from '@tailwindcss/vite'
import { tanstackRouter } from '@tanstack/router-plugin/vite'
import react from '@vitejs/plugin-react'
import { defineConfig, type Plugin } from 'vite'

// The Host header is kept, so the server sees requests as coming from its own origin.
const server = { target: process.env.SKEIN_DEV_SERVER ?? 'http://127.0.0.1:4800', changeOrigin: false }

/** The server sends these in place of the scripts and styles, so it compresses nothing itself. */
const gzipCopies: Plugin = {
  name: 'gzip-copies',
  async writeBundle({ dir = 'dist' }, bundle) {
    for (const name of Object.keys(bundle).filter((each) => /\.(js|css)$/.test(each))) {
      await writeFile(join(dir, `${name}.gz`), gzipSync(await readFile(join(dir, name))))
    }
  },
}

export default defineConfig({
  plugins: [tanstackRouter({ target: 'react' }), react(), tailwindcss(), gzipCopies],
  server: { host: '127.0.0.1', proxy: { '^/(trpc|v1|oauth)/': server } },
  // Fonts stay files: inlined, they would need `data:` in the content security policy.
  build: { assetsInlineLimit: 0, reportCompressedSize: false, chunkSizeWarningLimit: 700 },
})
