-- Save as main.lua. Expects marchline.lua and routes.json (pixels, centre, y down) beside it.
local marchline = require("marchline")
local march = marchline.new(marchline.load("routes.json"))
love.window.setMode(march.width, march.height)

function love.update(dt) march:update(dt) end

function love.draw()
  for _, enemy in ipairs(march.enemies) do love.graphics.circle("fill", enemy.x, enemy.y, 8) end
end
