-- Save as main.lua. Expects marchline.lua and routes.json (pixels, centre, y down) beside it.
local marchline = require("marchline")
local level = marchline.load("routes.json")
local march, grid = marchline.new(level), level.grid
love.window.setMode(grid.width * grid.tileSize, grid.height * grid.tileSize)

function love.update(dt) march:update(dt) end

function love.draw()
  for _, route in ipairs(level.routes) do
    local points = route.points
    for i = 2, #points do love.graphics.line(points[i - 1].x, points[i - 1].y, points[i].x, points[i].y) end
  end
  for _, enemy in ipairs(march.enemies) do love.graphics.circle("fill", enemy.x, enemy.y, 8) end
end
