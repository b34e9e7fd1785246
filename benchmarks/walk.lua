-- For wrk, with one thread. It asks for each line of a file in turn, from a given one on, and
-- counts the bodies that are not a line of a second file.

local threads = {}
local requests, right, at = {}, {}, 0
wrong, sent = 0, 0

function setup(thread)
  table.insert(threads, thread)
end

function init(args)
  for path in io.lines(args[1]) do table.insert(requests, wrk.format("GET", path)) end
  for body in io.lines(args[2]) do right[body .. "\n"] = true end
  at = tonumber(args[3])
end

function request()
  at, sent = at % #requests + 1, sent + 1
  return requests[at]
end

function response(status, _, body)
  if status ~= 200 or not right[body] then wrong = wrong + 1 end
end

function done(summary, latency)
  local errors = summary.errors
  print(
    summary.requests / summary.duration * 1e6,
    latency:percentile(99) / 1e3,
    threads[1]:get("sent"),
    threads[1]:get("wrong") + errors.connect + errors.read + errors.write + errors.timeout
  )
end
