import { defineConfig } from "vite";

export default defineConfig({
  build: {
    target: ["safari16.4", "ios16.4", "chrome111", "firefox115"],
    outDir: "../src/tuckbox/server/static",
    emptyOutDir: true,
    // Notices of the bundled libraries, which their licences ask to be shipped with them.
    license: { fileName: "assets/licenses.txt" },
    chunkSizeWarningLimit: 800,
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
});
