// A call of every route, in each form that openapi.yaml describes. clients.test.js compiles it.
import createClient from "openapi-fetch";
import type { paths } from "./api.js";

const asText = { bodySerializer: String, headers: { "Content-Type": "text/plain" } };
const asForm = { headers: { "Content-Type": "application/x-www-form-urlencoded" } };
const unparsed = { parseAs: "text" } as const;

export function callAll(baseUrl: string) {
  const api = createClient<paths>({ baseUrl });
  const pair = { n: 5, k: 17 };
  const rules = { moves: ["-1", "+1", "*2:0"], min: 1, max: 99 };
  const path = { id: "1697" };
  return Promise.all([
    api.GET("/solve", { params: { query: { ...pair, ...rules, fields: ["time", "runs"] } } }),
    api.GET("/solve", {
      params: { query: { ...pair, format: "text", search: "full" } },
      ...unparsed,
    }),
    api.POST("/solve", { body: { n: 5, k: "1000000000000000000", fields: ["time"] } }),
    api.POST("/solve", { body: { ...pair, ...rules }, ...asForm }),
    api.POST("/solve", { body: "5 17", ...asText }),
    api.POST("/solve", {
      params: { query: { fields: ["time"], ...rules } },
      body: "5 17",
      ...asText,
    }),
    api.POST("/batch", { body: [{ n: 5, k: 17 }] }),
    api.POST("/batch", { body: [{ n: 5, k: "17", id: "a" }, [1, 2]] }),
    api.POST("/batch", { params: { query: { ...rules, fields: ["path"] } }, body: [[5, 17]] }),
    api.POST("/batch", { body: '{"n":5,"k":17}\n', ...asText }),
    api.POST("/batch", { body: "n,k\n5,17\n", ...asText }),
    api.GET("/paths", { params: { query: { ...pair, offset: 1, limit: 1, fields: ["runs"] } } }),
    api.POST("/paths", { body: { ...pair, ...rules, offset: "1", fields: ["path", "runs"] } }),
    api.POST("/paths", { body: pair, ...asForm }),
    api.POST("/paths", { params: { query: { limit: 1 } }, body: "5 17", ...asText }),
    api.GET("/table", { params: { query: { n: 5, from: 3, to: 8, ...rules } } }),
    api.POST("/table", { body: { n: 5, to: 8, ...rules } }),
    api.POST("/table", { body: { n: 5, to: 8 }, ...asForm }),
    api.POST("/check", { body: { ...pair, ...rules, time: null, ways: 2, path: [5, "10"] } }),
    api.POST("/check", { body: { ...pair, fields: ["time"], output: "4" }, ...asForm }),
    api.POST("/check", { params: { query: pair }, body: { time: -1, path: null } }),
    api.POST("/check", { params: { query: { ...pair, fields: ["time"] } }, body: "4", ...asText }),
    api.GET("/problems"),
    api.GET("/problems/{id}", { params: { path } }),
    api.GET("/problems/{id}/tests", { params: { path } }),
    api.GET("/problems/{id}/solve", { params: { path, query: { input: "5 17" } } }),
    api.POST("/problems/{id}/solve", { params: { path }, body: { input: "5 17" } }),
    api.POST("/problems/{id}/solve", { params: { path }, body: { input: "5 17" }, ...asForm }),
    api.POST("/problems/{id}/solve", { params: { path }, body: "5 17", ...asText }),
    api.POST("/problems/{id}/check", { params: { path }, body: { input: "5 17", output: "4" } }),
    api.POST("/problems/{id}/check", {
      params: { path, query: { format: "text" } },
      body: { input: "5 17", output: "4" },
      ...asForm,
      ...unparsed,
    }),
    api.GET("/healthz"),
    api.GET("/readyz"),
    api.GET("/metrics", unparsed),
    api.GET("/openapi.yaml", unparsed),
    api.GET("/", unparsed),
  ]);
}
