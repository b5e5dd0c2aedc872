// Reads lines of a schema's name and a reply, and writes each reply again from its model. Then it writes some requests.

import com.google.gson.Gson
import klondike.models.Action
import klondike.models.NewGame
import klondike.models.RuleOverrides
import klondike.models.SiteSettings

fun main() {
    val gson = Gson()
    val output = System.out.bufferedWriter(Charsets.UTF_8)
    for (line in System.`in`.bufferedReader(Charsets.UTF_8).lineSequence()) {
        val (schema, json) = line.split(" ", limit = 2)
        output.appendLine(gson.toJson(gson.fromJson(json, Class.forName("klondike.models.$schema"))))
    }
    val requests = listOf(NewGame(), RuleOverrides(draw = 3), Action(type = "draw"), SiteSettings(title = "The Paper"))
    requests.forEach { output.appendLine(gson.toJson(it)) }
    output.flush()
}
