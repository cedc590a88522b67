import tailwindcss from '@tailwindcss/vite'
import { tanstackRouter } from '@tanstack/router-plugin/vite'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'
import { gzipCopies } from '../../vite.shared.ts'

// The Host header is kept, so the server sees requests as coming from its own origin.
const server = { target: process.env.SKEIN_DEV_SERVER ?? 'http://127.0.0.1:4800', changeOrigin: false }

export default defineConfig({
  plugins: [tanstackRouter({ target: 'react' }), react(), tailwindcss(), gzipCopies],
  server: { host: '127.0.0.1', proxy: { '^/(trpc|v1|oauth|sso|public)/': server } },
  // Fonts stay files: inlined, they would need `data:` in the content security policy.
  build: { assetsInlineLimit: 0, reportCompressedSize: false, chunkSizeWarningLimit: 700 },
})
