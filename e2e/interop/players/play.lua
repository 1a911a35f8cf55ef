-- Follows commands.txt, as support/runtimes.ts describes.
local marchline = require("marchline")
setmetatable(_G, { __newindex = function(_, name) error("The runtime made the global " .. name) end })

local function json(value)
  if type(value) == "string" then
    return '"' .. value:gsub('[%c"\\]', function(letter) return ("\\u%04x"):format(letter:byte()) end) .. '"'
  end
  if type(value) ~= "table" then return tostring(value) end
  local parts = {}
  for key, member in pairs(value) do table.insert(parts, json(key) .. ":" .. json(member)) end
  return "{" .. table.concat(parts, ",") .. "}"
end

local function say(...)
  local parts = {}
  for i, value in ipairs({ ... }) do parts[i] = json(value) end
  print("[" .. table.concat(parts, ",") .. "]")
end

local march
local function open(file, wave)
  march = marchline.new(marchline.load(file), wave)
  function march.onSpawned(e)
    say("spawned", e.group, e.index, e.kind, e.health, e.normalSpeed, e.bounty, e.livesCost, e.properties)
  end
  function march.onEscaped(e) say("escaped", e.group, e.index) end
end

for line in io.lines("commands.txt") do
  local command, first, second = line:match("(%S+) ?(%S*) ?(%S*)")
  if command == "open" then
    local opened, message = pcall(open, first, tonumber(second))
    if not opened then say("refused", message) end
  elseif command == "update" then
    march:update(tonumber(first))
  elseif command == "markers" then
    for _, m in ipairs(march.markers) do say("marker", m.id, m.kind, m.name, m.x, m.y, m.width, m.height, m.properties) end
  elseif command == "show" then
    for _, e in ipairs(march.enemies) do say("enemy", e.group, e.index, e.x, e.y, e.heading) end
    say("march", march.time, march.wave, march.finished)
  else
    for _, enemy in ipairs(march.enemies) do
      if enemy.index == tonumber(first) then
        if command == "kill" then enemy:kill() else enemy.speed = enemy.normalSpeed * tonumber(second) end
      end
    end
  end
end
