// tictactable: the helpers of the service's page.
// Built from service/js/page/panels.js by `make js`.
var $=id=>document.getElementById(id),routeUrl=path=>new URL(path,import.meta.url);function node(tag,properties,...children){
let made=Object.assign(document.createElement(tag),properties);return made.append(...children),made}function write(id,text){
$(id).textContent!==text&&($(id).textContent=text)}var enable=(id,isEnabled)=>$(id).setAttribute("aria-disabled",!isEnabled);
function onPress(id,action){$(id).addEventListener("click",()=>$(id).getAttribute("aria-disabled")!=="true"&&action())}function reveal(id,isShown,heirId){
!isShown&&$(id).contains(document.activeElement)&&$(heirId).focus({preventScroll:!0}),$(id).hidden=!isShown}for(let button of document.
querySelectorAll("[data-copy]")){let label=button.textContent;button.addEventListener("click",async()=>{let source=$(button.
dataset.copy);try{await navigator.clipboard.writeText(source.textContent),button.textContent="Copied"}catch{source.hidden=
!1,getSelection().selectAllChildren(source),button.textContent="Selected"}setTimeout(()=>button.textContent=label,1500)})}export{$,enable,node,onPress,reveal,routeUrl,write};
